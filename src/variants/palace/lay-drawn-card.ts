import { isIndex } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import { type Card, compareCards, type Palace, type Rank, rankOf } from "../../index";
import type { Shipped } from "../define";
import { landing } from "./common";

/** Who has just played which rank, and how many cards they then drew. All can see this, so it names no drawn card. */
type LastDraw = { readonly seat: number; readonly rank: Rank; readonly count: number } | null;

/** A card just drawn may follow cards of its rank at once. */
export const layDrawnCard: Shipped<Palace, object, LastDraw> = {
  label: "Lay a drawn card",
  description: "A card just drawn may follow cards of its rank at once.",
  group: "turns",
  create: () => ({
    text: {
      rule: "If you draw a card of the rank that you have just played, you may lay it before the next player moves.",
    },
    data: () => null,
    isData: (data, { players }) =>
      data === null || (isRecord(data) && isIndex(data.seat, players) && Number.isInteger(data.count)),
    afterDraw(state, { player }, { played, drawn, data, setData }) {
      const rank = landing(played);
      if (rank && drawn.length > 0 && state.pile.length > 0)
        setData({ seat: player, rank, count: drawn.length });
      else if (data !== null) setData(null);
    },
    outOfTurn: (draw) => (draw ? [draw.seat] : []),
    plays({ viewer, hand }, draw, { fits }) {
      if (draw?.seat !== viewer) return [];
      // Drawn cards join the end of a hand.
      const equal = hand
        .slice(-draw.count)
        .filter((card) => rankOf(card) === draw.rank)
        .sort(compareCards);
      const sets: Card[][] = [];
      for (const card of equal) sets.push([card], ...sets.map((set) => [...set, card]));
      return sets.filter((cards) => fits({ cards }));
    },
  }),
};
