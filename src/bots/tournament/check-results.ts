import * as v from "valibot";
import { checkThat } from "../../core/validation/arguments";
import { copyJson, isRecord, isSameJson } from "../../core/validation/json";
import { CardshedError, checkRules, gameById } from "../../index";
import { aGoal } from "../arguments";
import { USUAL_GOALS } from "../goal";
import type { DealResult } from "./results";

/** Other fields are let through, so that a program can keep notes of its own on a result. */
function resultSchema(): v.GenericSchema {
  const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const game = v.object({
    seats: v.optional(v.array(index)),
    wins: v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    points: v.array(v.pipe(v.number(), v.finite())),
    places: v.optional(v.array(v.pipe(index, v.minValue(1)))),
    fault: v.nullish(v.object({ bot: index })),
  });
  return v.pipe(
    v.object({
      format: v.literal(1),
      game: v.picklist(Object.keys(USUAL_GOALS)),
      variants: v.array(v.string()),
      variantSettings: v.optional(v.custom(isRecord)),
      rules: v.custom(isRecord),
      goal: v.optional(aGoal()),
      deal: index,
      seed: v.string(),
      names: v.pipe(v.array(v.string()), v.minLength(2)),
      games: v.pipe(v.array(game), v.nonEmpty()),
    }),
    v.forward(
      v.check(({ names: { length }, goal, games }) =>
        games.every(
          ({ wins, points, places, seats = wins, fault }) =>
            [wins, points, seats, places ?? wins].every((list) => list.length === length) &&
            (fault?.bot ?? 0) < length &&
            (places !== undefined || goal !== "notLast"),
        ),
      ),
      ["games"],
    ),
  );
}

/** What all results of one tournament share, and what each stands for if it is absent. */
const SHARED = { game: null, variants: null, variantSettings: {}, rules: null, goal: "win", names: null };

/** Rules with the defaults of any options that were added after they were stored. */
function withDefaults({ game, rules }: DealResult): unknown {
  const check = checkRules(gameById(game), { rules });
  return check.ok ? check.rules : rules;
}

/** A copy of what a result shares with the others of its tournament. */
function settingOf(result: DealResult, path: string): Record<string, unknown> {
  const entries = Object.entries(SHARED).map(([field, absent]) => [
    field,
    copyJson(Reflect.get(result, field) ?? absent, "invalid-options", `${path}.${field}`),
  ]);
  return Object.fromEntries(entries);
}

function checkSameRun(
  result: DealResult,
  first: DealResult,
  setting: Record<string, unknown>,
  path: string,
): void {
  for (const [field, absent] of Object.entries(SHARED)) {
    const value: unknown = Reflect.get(result, field) ?? absent;
    if (value === Reflect.get(first, field) || isSameJson(setting[field], value)) continue;
    if (field === "rules" && isSameJson(withDefaults(first), withDefaults(result))) continue;
    // A value that is not JSON gets the error which says so.
    settingOf(result, path);
    const message = `${path} is from another tournament: it differs from the first in its ${field}`;
    throw new CardshedError("invalid-options", message, { path: `${path}.${field}` });
  }
}

function checkShape(schema: v.GenericSchema, result: DealResult, path: string): void {
  const isNewer = typeof result?.format === "number" && result.format > 1;
  checkThat(!isNewer, `${path} has a newer format than 1: upgrade cardshed`, path);
  const issue = v.safeParse(schema, result, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const field = isRecord(result) && v.getDotPath(issue);
  const cause = field ? `${path}.${field} is missing or wrong` : "join ranges into one flat list";
  throw new CardshedError("invalid-options", `${path} is not a deal's result: ${cause}`, { path });
}

/** Checks that a value is a list of results from one tournament, with no deal twice. */
export function checkResults(results: readonly DealResult[]): void {
  checkThat(Array.isArray(results), "results must be a list of a tournament's results", "results");
  const schema = resultSchema();
  const seeds = new Set<string>();
  let setting: Record<string, unknown> | undefined;
  for (const [index, result] of results.entries()) {
    const path = `results.${index}`;
    checkShape(schema, result, path);
    setting ??= settingOf(result, path);
    checkSameRun(result, results[0]!, setting, path);
    checkThat(!seeds.has(result.seed), `${path} repeats deal ${result.deal}, which would count twice`, path);
    seeds.add(result.seed);
  }
}
