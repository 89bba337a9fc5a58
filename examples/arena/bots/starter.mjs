import { RANKS, rankOf } from "cardshed";

/** How much the bot likes a move. Your ideas go here: as yet it gives no thought to arranging, or to wild cards. */
function worth(move) {
  if (move.type === "endTurn" || move.type === "pickUp") return -1;
  if (move.type !== "play" || !("cards" in move)) return 0;
  // Palace: low cards first, and as many of them as there are.
  const height = [...RANKS, "X"].indexOf(rankOf(move.cards[0]));
  return 10 * (RANKS.length - height) + move.cards.length;
}

/**
 * A bot to copy, for both games. `view` is all that its seat may know. For chance use `random` from beside
 * `moves`, so that its games can be repeated.
 *
 * @type {import("cardshed/bots").Bot<import("cardshed").Palace | import("cardshed").KingsCorner>}
 */
export default {
  name: "starter",
  choose: (_view, { moves }) => moves.reduce((best, move) => (worth(move) > worth(best) ? move : best)),
};
