import { freeze } from "immer";
import * as v from "valibot";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { partsOf } from "../core/parts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { maxPlayers, shortOfCards } from "../core/setup";
import { checkIsGame } from "../core/validation/arguments";
import { copyJson, isRecord, pathOf } from "../core/validation/json";
import { schemaOf } from "../core/validation/options";
import { issuesIn, type Schema, whole } from "../core/validation/schema";
import { CardshedError, failAt, shorten, show } from "../errors";
import { optionsOf } from "./engines";

/** One fault in some settings. */
export interface RuleIssue {
  /** The field at fault: `"players"`, or one such as `"rules.handSize"`. */
  readonly path: string;
  /** What is wrong, in English that a player can be shown. */
  readonly message: string;
}

/** The answer of {@link checkRules}. */
export type RulesCheck<G extends GameTypes> =
  | { readonly ok: true; readonly rules: Required<G["rules"]>; readonly maxPlayers: number }
  | { readonly ok: false; readonly issues: readonly RuleIssue[] };

/** The faults of one field, each said of its label. */
function issuesOf(schema: Schema<unknown>, read: () => unknown, path: string, label: string): RuleIssue[] {
  try {
    const value = read();
    if (value === undefined) return [];
    return issuesIn(schema, copyJson(value, "invalid-options", path), path).map((issue) => ({
      path: issue.path,
      message: `${label}${issue.path === path || Array.isArray(value) ? "" : `: ${issue.path.split(".")[2]}`} ${issue.fault}`,
    }));
  } catch {
    return [{ path, message: `${label} has a value that cannot be read` }];
  }
}

function check<G extends GameTypes>(game: Game<G>, settings: unknown): RulesCheck<G> {
  const { specs, labels } = optionsOf(game);
  if (!isRecord(settings)) failAt("invalid-options", "settings", `must be an object, not ${show(settings)}`);
  const { players, rules = {} } = settings;
  const issues = issuesOf(whole(MIN_PLAYERS, MAX_PLAYERS), () => players, "players", "The number of players");
  const isPlain = Object.prototype.toString.call(rules) === "[object Object]";
  if (!isPlain) issues.push({ path: "rules", message: `The rules must be an object, not ${show(rules)}` });
  const given = isPlain ? (rules as Record<string, unknown>) : {};
  const validRules: Record<string, unknown> = {};
  for (const name of Object.keys(given).slice(0, 100)) {
    const path = pathOf("rules", [name]);
    const faults = Object.hasOwn(specs, name)
      ? issuesOf(schemaOf(specs[name]!), () => given[name], path, labels[name]![0])
      : issuesOf(v.never(), () => given[name], path, "").map(() => ({
          path,
          message: `There is no option "${shorten(name)}"`,
        }));
    issues.push(...faults);
    if (faults.length === 0) validRules[name] = given[name];
  }
  const engine = partsOf(game).engine;
  const resolved = engine.resolveRules(copyJson(validRules, "invalid-options", "rules"));
  const most = maxPlayers(engine, resolved);
  const wanted = (players ?? MIN_PLAYERS) as number;
  // A fault in an option that decides how far the cards go would make this one a guess.
  const countable = !issues.some(({ path }) =>
    /^(players|rules$|rules\.(decks|jokers|handSize|tableSize|withoutRanks))/.test(path),
  );
  if (countable && wanted > most) {
    const message = shortOfCards(engine, resolved, wanted, (option) => `"${labels[option]![0]}"`);
    issues.push({ path: "players", message });
  }
  return issues.length > 0
    ? { ok: false, issues }
    : { ok: true, rules: resolved as Required<G["rules"]>, maxPlayers: most };
}

/**
 * Checks what a settings screen holds, and never throws on it. It gives the resolved rules and the most players
 * that they can seat, or every fault with its field. Without `players` it checks that two could play.
 *
 * @example
 * ```ts
 * import { checkRules, palace } from "cardshed";
 *
 * const check = checkRules(palace, { players: 6, rules: { stalemateAfter: 0 } });
 * if (!check.ok) for (const { path, message } of check.issues) console.log(path, message);
 * ```
 */
export function checkRules<G extends GameTypes>(
  game: Game<G>,
  settings: { readonly players?: unknown; readonly rules?: unknown },
): RulesCheck<G> {
  checkIsGame(game);
  try {
    return freeze(check(game, settings), true);
  } catch (error) {
    const message = error instanceof CardshedError ? error.message : "The settings could not be read";
    return freeze({ ok: false, issues: [{ path: "rules", message }] }, true);
  }
}
