import type { Card } from "../cards/card";
import { NO_CARDS } from "../cards/lists";
import { backs } from "../core/state/views";
import type { KingsCornerPlayer, KingsCornerViewPlayer } from "./types";

/** A player as a viewer sees them. */
export function conceal(player: KingsCornerPlayer, own: boolean): KingsCornerViewPlayer {
  return own ? player : { hand: backs(player.hand.length), lateKings: NO_CARDS, penalty: null };
}

/** A player of a view, with cards from `take` in their hand. Nothing is known of their charges. */
export function reveal(
  player: KingsCornerPlayer,
  own: boolean,
  take: (count: number) => Card[],
): KingsCornerPlayer {
  return own ? player : { hand: take(player.hand.length), lateKings: [], penalty: 0 };
}
