import { checkRules, type Game } from "cardshed";
import { type Goal, goalFor } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import * as v from "valibot";
import { type Either, GAME_IDS, KITS } from "./games";
import { Refused, refusalOf } from "./refused";

/** The shape of a {@link Setup}. The library judges the values when it deals. */
export const SetupSchema = v.object({
  game: v.picklist(GAME_IDS),
  players: v.number(),
  rules: v.record(v.string(), v.unknown()),
  variants: v.optional(v.record(v.string(), v.unknown())),
  length: v.union([v.strictObject({ deals: v.number() }), v.strictObject({ target: v.number() })]),
  count: v.optional(v.picklist(["points", "losses", "places"])),
  nextDealer: v.optional(v.picklist(["clockwise", "loser"])),
});

/** What is played, by how many, for how long, and how the match is counted. */
export type Setup = v.InferOutput<typeof SetupSchema>;

const games = new WeakMap<Setup, Game<Either>>();

/** The game with a setup's variants. It is kept, since a game need not check again the states that it made. */
export function gameOf(setup: Setup): Game<Either> {
  if (!games.has(setup)) games.set(setup, gameWith(KITS[setup.game].game, setup.variants ?? {}));
  return games.get(setup)!;
}

/** Why a setup cannot be dealt, or `null`. */
export function problemWith(setup: Setup): string | null {
  return refusalOf(() => {
    const check = checkRules(gameOf(setup), setup);
    if (!check.ok) throw new Refused(check.issues.map(({ message }) => message).join(". "));
  });
}

/** What bots, hints and reviews play for at this table. */
export function goalOf({ game, rules, count }: Setup): Goal {
  return goalFor(KITS[game].game, { rules, match: { count } });
}

/** The match in a sentence or two. */
export function describeMatch({ players, length, count = "points", nextDealer }: Setup): string {
  const counted = { points: "its points", losses: "1 for the loser", places: "each place less one" }[count];
  const deals = "deals" in length ? length.deals : null;
  if (deals === 1) return `One deal for ${players} players.`;
  const end = "target" in length ? `until a total reaches ${length.target}` : `of ${deals} deals`;
  const dealer = nextDealer === "loser" ? " The loser deals next." : "";
  return `A match ${end}, for ${players} players. A deal counts ${counted}, and the lowest total wins.${dealer}`;
}
