import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { maxPlayers, shortageOf, shortageText } from "../core/pack-size";
import { partsOf } from "../core/parts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { wordsFor } from "../core/text/format";
import { checkIsGame } from "../core/validation/arguments";
import { isRecord } from "../core/validation/json";
import { whole } from "../core/validation/schema";
import { unsuited, unsuitedText } from "../core/variants/suits";
import { CardshedError, failAt, show } from "../errors";
import type { Catalogue, OptionText, TranslationOptions } from "./catalogue";
import { checkFields, faultsIn, type Problem, type RuleIssue, translateProblems } from "./issues";
import { catalogueIn } from "./read-catalogue";

/** The answer of {@link checkRules}. */
export type RulesCheck<G extends GameTypes> =
  | { readonly ok: true; readonly rules: G["rules"]; readonly maxPlayers: number }
  | { readonly ok: false; readonly issues: readonly RuleIssue[] };

/** A fault in one of these fields leaves the size of the pack or of the deal unknown. */
const DECIDES_DEAL = /^(players|rules$|rules\.(decks|jokers|handSize|tableSize|withoutRanks))/;

/** The problems with a number of players and some rules, and the rules that result from the options which are valid. */
export function problemsInRules<G extends GameTypes>(
  game: Game<G>,
  { players, rules: given = {} }: Readonly<Record<string, unknown>>,
  catalogue: Catalogue<G>,
): { readonly rules: G["rules"]; readonly maxPlayers: number; readonly problems: Problem[] } {
  const { engine, hooks } = partsOf(game);
  const translated: Readonly<Record<string, OptionText | undefined>> = catalogue.options ?? {};
  const labelOf = (name: string): string => translated[name]?.label ?? engine.labels[name]!;

  const details = { min: MIN_PLAYERS, max: MAX_PLAYERS };
  const inPlayers = faultsIn(
    whole(details.min, details.max),
    () => players,
    "players",
    "The number of players",
  );
  const fields = checkFields(given, "rules", "The rules", engine.options, labelOf);
  const problems = [
    ...inPlayers.map((fault): Problem => ({ ...fault, key: "bad-players", details })),
    ...fields.problems,
  ];

  const rules = engine.resolveRules(fields.valid);
  const most = maxPlayers(engine, rules);
  if (!problems.some(({ path }) => DECIDES_DEAL.test(path))) {
    const wanted = (players ?? MIN_PLAYERS) as number;
    if (wanted > most) {
      const shortage = shortageOf(engine, rules, wanted, labelOf);
      problems.push({
        path: "players",
        key: "too-few-cards",
        details: shortage,
        message: shortageText(shortage, '"'),
      });
    }
    for (const misfit of unsuited(hooks.variants, rules, players as number | undefined))
      problems.push({ path: misfit.field, message: unsuitedText(misfit, wordsFor(), catalogue.variants) });
  }
  return { rules, maxPlayers: most, problems };
}

/** The problem that something was thrown while some settings, which are at `path`, were being read. */
export function unreadable(error: unknown, path: string): Problem {
  const message = error instanceof CardshedError ? error.message : "The settings could not be read";
  return { path, key: "unreadable", message };
}

/**
 * Checks a number of players and some rules for a game with its variants, and never throws because of them. It
 * returns the resolved rules and the most players that they can seat, or else every fault with its field. Without
 * `players`, it checks that two could be dealt to and that each variant suits some table. To check a whole setup,
 * with its variants and its match, use `checkSetup`.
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
  options?: TranslationOptions<NoInfer<G>>,
): RulesCheck<G> {
  checkIsGame(game);
  const catalogue = catalogueIn<G>(options);
  const refuse = (problems: readonly Problem[]): RulesCheck<G> =>
    freeze({ ok: false, issues: translateProblems(problems, catalogue) }, true);
  try {
    if (!isRecord(settings))
      failAt("invalid-options", "settings", `must be an object, not ${show(settings)}`);
    const { problems, ...checked } = problemsInRules(game, settings, catalogue);
    return problems.length > 0 ? refuse(problems) : freeze({ ok: true, ...checked }, true);
  } catch (error) {
    return refuse([unreadable(error, "rules")]);
  }
}
