import { wordsOf } from "../../cards/parse";
import { fail, shorten } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Variant } from "../api/variant";
import type { SeatKnowledge } from "../engine";
import { dataOf } from "./data";
import type { Hooks } from "./hooks";

/** The choices that come with a move, and the variant that offers them. */
export interface Offer<G extends GameTypes> {
  readonly variant: Variant<G>;
  readonly choices: readonly string[];
}

/** The move without its `choice`. */
export function withoutChoice<Move extends GameTypes["move"]>(move: Move): Move {
  if (move.choice === undefined) return move;
  const { choice: _, ...fields } = move;
  return fields as Move;
}

/** A move as one variant gets it. A variant that offers choices of its own does not see another variant's. */
export function moveFor<G extends GameTypes>(
  variant: Variant<G>,
  move: G["move"],
  askedBy?: string,
): G["move"] {
  return askedBy === variant.name || !variant.choices ? move : withoutChoice(move);
}

/** The choices that the variants offer with a move, if they offer any. */
export function offerFor<G extends GameTypes>(
  { view, combined }: SeatKnowledge<G>,
  move: G["move"],
  hooks: Hooks<G>,
): Offer<G> | undefined {
  if (hooks.choices.length === 0) return undefined;
  const taker = hooks.takesOver.find((variant) =>
    variant.takesOver(view, move, dataOf(view, variant), combined),
  );
  let offer: Offer<G> | undefined;
  for (const variant of hooks.choices) {
    if (taker && taker.name !== variant.name) continue;
    const choices = variant.choices(view, move, dataOf(view, variant), combined);
    if (choices.length === 0) continue;
    if (offer) {
      const names = `${shorten(offer.variant.name)} and ${shorten(variant.name)}`;
      fail("invalid-options", `${names} both offer choices for one move`);
    }
    offer = { variant, choices: [...new Set(choices)] };
  }
  return offer;
}

/** The choice that a typed word means. It may differ from the word in case, or as "T" does from "10". */
export function choiceMeant(word: string | undefined, choices: readonly string[]): string | undefined {
  if (word === undefined || choices.includes(word)) return word;
  const spellings = [word.toUpperCase(), wordsOf(word).join(" ")];
  const alike = choices.filter((choice) => spellings.includes(choice.toUpperCase()));
  return alike.length === 1 ? alike[0] : undefined;
}
