import { anything, checkIsGame, optionsCheck } from "../core/validation/arguments";
import { eachOf, oneOf, someFields } from "../core/validation/schema";
import { fail } from "../errors";
import type { AnyState } from "../frontend/any-game";
import { checkRules, type Game, type GameTypes, gameById, type Match, type MatchOptions } from "../index";
import type { Goal } from "./bot";

/** What {@link goalFor} takes. */
export interface GoalOptions<G extends GameTypes> {
  /** The house rules. */
  readonly rules?: G["options"] | undefined;
  /** The match, or the options that make it. */
  readonly match?: Match | Partial<MatchOptions> | undefined;
}

/** What each game is played for, unless the table looks for a loser. */
export const USUAL_GOALS = { palace: "win", "kings-corner": "points" } as const satisfies Record<
  AnyState["game"],
  Goal
>;

/** The goal of one deal under some rules: what {@link goalFor} gives without a match. */
export function usualGoal({ game, rules }: { readonly game: string; readonly rules: object }): Goal {
  return "playOn" in rules && rules.playOn === true ? "notLast" : USUAL_GOALS[game as AnyState["game"]];
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  rules: anything(),
  match: someFields({
    count: oneOf(["points", "losses", "places"]),
    ...eachOf(["players", "target", "deals", "dealer", "nextDealer", "emptySeats"], anything()),
    ...eachOf(["format", "played", "totals", "over", "winners"], anything()),
  }),
}));

/**
 * The goal that a table is played for: `"notLast"` if the match counts losses or play goes on to find a loser, and
 * otherwise `"win"` in Palace and `"points"` in Kings Corner. It is the default `goal` of every function here.
 * Most of them do not know the match, so pass them this goal if your match counts losses.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { goalFor } from "cardshed/bots";
 *
 * goalFor(palace, { rules: palace.presets.pagat }); // "notLast"
 * ```
 */
export function goalFor<G extends GameTypes>(game: Game<G>, options: GoalOptions<NoInfer<G>> = {}): Goal {
  checkIsGame(game);
  checkOptions(options);
  // Without its variants, which may not suit a table whose size is not given.
  const plain = gameById(game.id);
  const { rules = {}, match } = options;
  const check = checkRules(plain, { rules });
  const issue = check.ok ? undefined : check.issues.find(({ path }) => path !== "players");
  if (issue) fail("invalid-options", issue.message, `options.${issue.path}`);
  return match?.count === "losses" ? "notLast" : usualGoal({ game: game.id, rules });
}
