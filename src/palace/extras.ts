import { checkCard, checkCards, type Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { packOf } from "../cards/pack";
import type { Parts } from "../core/parts";
import { checkSeat } from "../core/seats";
import { unwrapHookArgument } from "../core/state/hook-argument";
import { isView } from "../core/state/views";
import { readSafely } from "../core/validation/json";
import { cardToBeat, fitsOn, goesOn, toBeatIn } from "./fit";
import { forcedOpening, startingOrder } from "./opening";
import type { Palace, PalaceExtras, PalaceState } from "./types";
import { zoneOf } from "./zones";

/** The rank that a seat must open the game with, if it must and the viewer can see its hand. */
function openingRank(state: PalaceState, seat: number): string | undefined {
  const isOpener = state.phase === "play" && state.turn === seat && (!isView(state) || state.viewer === seat);
  return isOpener ? forcedOpening(state, seat)?.[0] : undefined;
}

/** Makes the members that only `palace` has. */
export function extras({ read, hooks }: Parts<Palace>): PalaceExtras {
  return {
    cardToBeat: (pile, rules) =>
      readSafely("invalid-options", "rules", () => cardToBeat(checkCards(pile, "pile"), rules)),
    startingOrder: (card, rules) =>
      readSafely("invalid-options", "rules", () => startingOrder(checkCard(card), rules)),
    usuallyFits: (placement) =>
      readSafely("invalid-options", "placement", () => {
        const { cards, pile, rules } = placement;
        const played = checkCard(cards[0])[0] as Rank;
        const toBeat = cardToBeat(checkCards(pile, "pile"), rules);
        return toBeat === null || goesOn(played, toBeat[0] as Rank, rules);
      }),
    situation(input, given) {
      const state = unwrapHookArgument(read.either(input));
      const seat = checkSeat(given, state.players.length, "seat");
      const fitting = packOf({ ...state.rules, decks: 1 }).filter((card) => fitsOn([card], state, hooks));
      const forced = openingRank(state, seat);
      return {
        zone: zoneOf(state, seat),
        toBeat: toBeatIn(state, hooks),
        ranksThatFit: ALL_RANKS.filter(
          (rank) => rank === (forced ?? rank) && fitting.some((card) => card[0] === rank),
        ),
      };
    },
  };
}
