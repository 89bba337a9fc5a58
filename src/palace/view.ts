import { type Card, checkCard, type ViewCard } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { packOf } from "../cards/pack";
import type { Extras } from "../core/create-game";
import { checkSeat } from "../core/seats";
import { backs } from "../core/state/views";
import { reading } from "../core/validation/json";
import { unwrapHookArgument } from "../core/variants/hook-argument";
import { cardToBeat, fitsOn, rankBit, usualRanks } from "./fit";
import type { PalaceRules } from "./options";
import type { Palace, PalacePlayer } from "./types";
import { zoneOf } from "./zones";

/** A player as a viewer sees them. */
export function conceal(player: PalacePlayer, own: boolean): PalacePlayer<ViewCard> {
  const faceDown = player.faceDown.map((card) => (card === null ? null : "??"));
  return { ...player, hand: own ? player.hand : backs(player.hand.length), faceDown };
}

/** A player of a view, with cards from `take` in their hidden places. */
export function reveal(player: PalacePlayer, own: boolean, take: (count: number) => Card[]): PalacePlayer {
  const { hand, known } = player;
  return {
    ...player,
    hand: own ? hand : [...take(hand.length - known.length), ...known],
    faceDown: player.faceDown.map((card) => (card === null ? null : take(1)[0]!)),
  };
}

/** Builds the members that only `palace` has. */
export const extras: Extras<Palace> = (read, fits) => ({
  usuallyFits: (placement) =>
    reading("invalid-options", "placement", () => {
      const { cards, pile, rules } = placement;
      return (usualRanks(pile.map(checkCard), rules) & rankBit(checkCard(cards[0]))) !== 0;
    }),
  situation(input, seat) {
    const state = unwrapHookArgument(read.either(input));
    const { rules, pile } = state;
    const context = { rules: rules as Required<PalaceRules>, fits };
    const fitting = packOf({ ...rules, decks: 1 }).filter((card) => fitsOn([card], state, context));
    return {
      zone: zoneOf(state, checkSeat(seat, state.players.length, "seat")),
      toBeat: cardToBeat(pile, rules),
      ranksThatFit: ALL_RANKS.filter((rank) => fitting.some((card) => card[0] === rank)),
    };
  },
});
