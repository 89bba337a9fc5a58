import { type Card, type Palace, rankOf, type Variant } from "cardshed";

/** Who played last, and how many cards they held before they drew. It names no hidden card, since all can see it. */
export type LastPlay = { readonly seat: number; readonly held: number } | null;

/** Palace: if you draw a card of the rank that you have just played, you may lay it before the next player moves. */
export const layDrawnCard: Variant<Palace, LastPlay> = {
  name: "lay-drawn-card",
  data: () => null,
  afterMove({ players }, { player }, { played, setData }): void {
    setData(played.length > 0 ? { seat: player, held: players[player]!.hand.length } : null);
  },
  plays({ viewer, hand, pile }, last): Card[][] {
    const top = pile.at(-1);
    if (last?.seat !== viewer || top === undefined) return [];
    // Drawn cards join the end of a hand.
    const equal = hand.slice(last.held).filter((card) => rankOf(card) === rankOf(top));
    return equal.length > 0 ? [equal] : [];
  },
};
