import { type KingsCorner, type Palace, RANKS, rankOf } from "cardshed";
import type { Bot } from "cardshed/bots";

type Move = (Palace | KingsCorner)["move"];

/** How much the bot likes a move. Your ideas go here: as yet it gives no thought to arranging, or to wild cards. */
function worth(move: Move): number {
  if (move.type === "endTurn" || move.type === "pickUp") return -1;
  if (move.type !== "play" || !("cards" in move)) return 0;
  // Palace: low cards first, and as many of them as there are.
  const height = [...RANKS, "X"].indexOf(rankOf(move.cards[0]!));
  return 10 * (RANKS.length - height) + move.cards.length;
}

/**
 * A bot to copy. It plays both games; for one, write `Bot<Palace>` or `Bot<KingsCorner>`. `view` is all
 * that its seat may know. For chance use `random` from beside `moves`, so that its games can be repeated.
 */
export default {
  name: "starter",
  choose: (_view, { moves }): Move => moves.reduce((best, move) => (worth(move) > worth(best) ? move : best)),
} satisfies Bot<Palace | KingsCorner>;
