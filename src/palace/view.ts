import type { Card, ViewCard } from "../cards/card";
import { backs } from "../core/state/views";
import type { PalacePlayer } from "./types";

/** A player as a viewer sees them. */
export function conceal(player: PalacePlayer, own: boolean): PalacePlayer<ViewCard> {
  const { hand, faceUp, faceDown, arranged, known } = player;
  return {
    hand: own ? hand : backs(hand.length),
    faceUp,
    faceDown: Object.freeze(faceDown.map((card) => card && "??")),
    arranged,
    known,
  };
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
