import { freeze } from "immer";
import * as v from "valibot";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { partsOf } from "../core/parts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { maxPlayers, shortageOf, shortageText } from "../core/setup";
import { say, wordsFor } from "../core/text/format";
import { checkIsGame } from "../core/validation/arguments";
import { copyJson, isRecord, pathOf } from "../core/validation/json";
import { schemaOf } from "../core/validation/options";
import { issuesIn, type Schema, whole } from "../core/validation/schema";
import { unsuited, unsuitedText } from "../core/variants/suits";
import { CardshedError, failAt, shorten, show } from "../errors";
import type { Catalogue, OptionText, ProblemMessages, TranslationOptions } from "./catalogue";
import { catalogueIn } from "./read-catalogue";

/** One fault in some settings. */
export interface RuleIssue {
  /** The field at fault: `"players"`, or one such as `"rules.handSize"`. */
  readonly path: string;
  /** What is wrong, in words that a player can be shown. */
  readonly message: string;
}

/** The answer of {@link checkRules}. */
export type RulesCheck<G extends GameTypes> =
  | { readonly ok: true; readonly rules: Required<G["rules"]>; readonly maxPlayers: number }
  | { readonly ok: false; readonly issues: readonly RuleIssue[] };

/** Words one problem, in the catalogue's language or else in this English. */
type Say = (key: keyof ProblemMessages, details: object, english: string) => string;

/** A form's empty field arrives as one of these, which its player never typed. */
const EMPTY = /, not (null|"")$/;

/** The problems of one field, each said of its label. */
function issuesOf(schema: Schema<unknown>, read: () => unknown, path: string, label: string): RuleIssue[] {
  try {
    const value = read();
    if (value === undefined) return [];
    return issuesIn(schema, Number.isNaN(value) ? "" : copyJson(value, "invalid-options", path), path).map(
      (issue) => ({
        path: issue.path,
        message: `${label}${issue.path === path || Array.isArray(value) ? "" : `: ${issue.path.split(".")[2]}`} ${issue.problem.replace(EMPTY, "")}`,
      }),
    );
  } catch {
    return [{ path, message: `${label} has a value that cannot be read` }];
  }
}

function check<G extends GameTypes>(
  game: Game<G>,
  settings: unknown,
  catalogue: Catalogue<G>,
  inWords: Say,
): RulesCheck<G> {
  const { engine, hooks } = partsOf(game);
  const translated: Readonly<Record<string, OptionText | undefined>> = catalogue.options ?? {};
  const labelOf = (name: string): string => translated[name]?.label ?? engine.labels[name]!;
  const issues: RuleIssue[] = [];
  const add = (found: readonly RuleIssue[], key: keyof ProblemMessages, details: object): void => {
    for (const { path, message } of found) issues.push({ path, message: inWords(key, details, message) });
  };

  if (!isRecord(settings)) failAt("invalid-options", "settings", `must be an object, not ${show(settings)}`);
  const { players, rules = {} } = settings;
  const seats = { min: MIN_PLAYERS, max: MAX_PLAYERS };
  add(
    issuesOf(whole(seats.min, seats.max), () => players, "players", "The number of players"),
    "bad-players",
    seats,
  );
  const isPlain = Object.prototype.toString.call(rules) === "[object Object]";
  if (!isPlain)
    add([{ path: "rules", message: `The rules must be an object, not ${show(rules)}` }], "unreadable", {});

  const given = isPlain ? (rules as Record<string, unknown>) : {};
  const validRules: Record<string, unknown> = {};
  for (const name of Object.keys(given).slice(0, 100)) {
    const path = pathOf("rules", [name]);
    const option = Object.hasOwn(engine.options, name) ? engine.options[name] : undefined;
    const found = issuesOf(
      option ? schemaOf(option) : v.never(),
      () => given[name],
      path,
      option ? labelOf(name) : "",
    );
    if (found.length === 0) validRules[name] = given[name];
    else if (option) add(found, "bad-value", { ...option, label: labelOf(name) });
    else
      add([{ path, message: `There is no option "${shorten(name)}"` }], "unknown-option", {
        name: shorten(name),
      });
  }

  const resolved = engine.resolveRules(copyJson(validRules, "invalid-options", "rules"));
  const most = maxPlayers(engine, resolved);
  // A problem in an option that decides how far the cards go would make the rest a guess.
  if (
    !issues.some(({ path }) =>
      /^(players|rules$|rules\.(decks|jokers|handSize|tableSize|withoutRanks))/.test(path),
    )
  ) {
    const wanted = (players ?? MIN_PLAYERS) as number;
    if (wanted > most) {
      const shortage = shortageOf(engine, resolved, wanted, labelOf);
      add([{ path: "players", message: shortageText(shortage, '"') }], "too-few-cards", shortage);
    }
    for (const misfit of unsuited(hooks.variants, resolved, players as number | undefined))
      issues.push({ path: misfit.field, message: unsuitedText(misfit, wordsFor(), catalogue.variants) });
  }
  return issues.length > 0
    ? { ok: false, issues }
    : { ok: true, rules: resolved as Required<G["rules"]>, maxPlayers: most };
}

/**
 * Checks what a settings screen holds, and never throws on it. It gives the resolved rules and the most players
 * that they can seat, or every fault with its field. It asks the game's variants too. Without `players` it checks
 * that two could be dealt to, and that each variant suits some table.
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
  options?: TranslationOptions<NoInfer<G>> | number,
): RulesCheck<G> {
  checkIsGame(game);
  const catalogue = catalogueIn<G>(options);
  const inWords: Say = (key, details, english) =>
    say(catalogue.problems ?? {}, key, details, wordsFor()) ?? english;
  try {
    return freeze(check(game, settings, catalogue, inWords), true);
  } catch (error) {
    const english = error instanceof CardshedError ? error.message : "The settings could not be read";
    return freeze(
      { ok: false, issues: [{ path: "rules", message: inWords("unreadable", {}, english) }] },
      true,
    );
  }
}
