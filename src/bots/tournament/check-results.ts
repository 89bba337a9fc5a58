import * as v from "valibot";
import { checkThat } from "../../arguments";
import { copyJson } from "../../core/validation/json";
import { CardshedError, checkRules, gameById } from "../../index";
import type { DealResult } from "./results";

/** Other fields are let through, so that a program can keep notes of its own on a result. */
function resultSchema(): v.GenericSchema {
  const byBot = v.array(v.pipe(v.number(), v.finite()));
  const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
  const place = v.pipe(v.number(), v.integer(), v.minValue(1));
  const game = v.object({ wins: v.array(share), points: byBot, places: v.optional(v.array(place)) });
  return v.pipe(
    v.object({
      deal: v.pipe(v.number(), v.safeInteger()),
      seed: v.string(),
      names: v.array(v.string()),
      games: v.pipe(v.array(game), v.nonEmpty()),
    }),
    v.check(({ names, games }) =>
      games.every(({ wins, points, places = wins }) =>
        [wins, points, places].every((list) => list.length === names.length),
      ),
    ),
  );
}

const SETTINGS = ["game", "variants", "rules", "goal", "names"] as const;

/** A value as JSON with its keys in order, since some stores change their order. */
function canonical(value: unknown, path: string): string {
  const sorted = (_: string, part: unknown): unknown =>
    typeof part === "object" && part !== null
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(copyJson(value ?? null, "invalid-options", path), sorted);
}

/** Rules with the defaults of any options that were added after they were stored. */
function withDefaults({ game, rules }: DealResult): unknown {
  if (game !== "palace" && game !== "kings-corner") return rules;
  const check = checkRules(gameById(game), { rules });
  return check.ok ? check.rules : rules;
}

function checkSameRun(result: DealResult, first: DealResult, path: string): void {
  for (const field of SETTINGS) {
    const same = (one: unknown, other: unknown): boolean =>
      one === other || canonical(one, `${path}.${field}`) === canonical(other, `results.0.${field}`);
    if (
      same(result[field], first[field]) ||
      (field === "rules" && same(withDefaults(result), withDefaults(first)))
    )
      continue;
    const message = `${path} is from another tournament: it differs from the first in its ${field}`;
    throw new CardshedError("invalid-options", message, { path: `${path}.${field}` });
  }
}

let schema: v.GenericSchema | undefined;

/** Checks that a value is a list of one tournament's results, each deal once. The first `sound` are known to be. */
export function checkResults(results: readonly DealResult[], sound = 0): void {
  checkThat(Array.isArray(results), "results must be a list of a tournament's results", "results");
  schema ??= resultSchema();
  const seeds = new Set<string>();
  for (const [i, result] of results.entries()) {
    if (i >= sound) {
      const path = `results.${i}`;
      checkThat(!(result?.format > 1), `${path} has a newer format than 1: upgrade cardshed`, path);
      checkThat(
        v.is(schema, result as unknown),
        `${path} is not a deal's result: join ranges into one flat list`,
        path,
      );
      checkSameRun(result, results[0]!, path);
      checkThat(
        !seeds.has(result.seed),
        `${path} repeats deal ${result.deal}, which would count twice`,
        path,
      );
    }
    seeds.add(result.seed);
  }
}
