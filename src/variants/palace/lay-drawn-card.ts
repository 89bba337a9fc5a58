import { type Card, type Rank, rankOf } from "../../cards/card";
import { ALL_RANKS, compareCards } from "../../cards/order";
import { aRank, rankName } from "../../cards/text";
import { hasResigned, isIndex } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { lastRank, rankPlayed } from "./common";

/** Who has just played which rank, and how many cards they then drew. Everyone sees this, so it names no drawn card. */
type LastDraw = { readonly seat: number; readonly rank: Rank; readonly count: number } | null;

/** The status while a seat may lay a card of this rank, if it has just drawn one. */
export type MayLayStatus = { readonly kind: "mayLay"; readonly seat: number; readonly rank: Rank };

/** A card just drawn may follow cards of its rank at once. */
export const layDrawnCard: Shipped<Palace, object, LastDraw> = {
  label: "Lay a drawn card",
  description: "A card just drawn may follow cards of its rank at once.",
  group: "turns",
  create: () => ({
    text: {
      rule: "If you draw a card of the rank that you have just played, you may lay it before the next player moves.",
      event({ detail }, { name }) {
        const { player, rank } = detail as { player: number; rank: Rank };
        return `${name(player)} followed up with another ${rankName(rank)} straight after drawing`;
      },
      status({ entry }, { name }) {
        const { seat, rank } = entry as MayLayStatus;
        return `${name(seat)} may still lay ${aRank(rank)}, if one was just drawn`;
      },
    },
    data: () => null,
    isData: (data, { players }) =>
      data === null ||
      (isRecord(data) &&
        isIndex(data.seat, players) &&
        ALL_RANKS.includes(data.rank as Rank) &&
        Number.isInteger(data.count)),
    afterMove(_state, move, { data: draw, emit }) {
      if (draw?.seat === move.player && rankPlayed(move) === draw.rank)
        emit({ player: draw.seat, rank: draw.rank });
    },
    afterDraw(state, { player }, { played, drawn, data, setData }) {
      const rank = lastRank(played);
      if (rank && drawn.length > 0 && state.pile.length > 0)
        setData({ seat: player, rank, count: drawn.length });
      else if (data !== null) setData(null);
    },
    status(view, draw, { fits }): MayLayStatus[] {
      if (draw === null || view.ending !== null || hasResigned(view, draw.seat)) return [];
      const card: Card = draw.rank === "X" ? "XR" : `${draw.rank}C`;
      return fits({ cards: [card] }) ? [{ kind: "mayLay", seat: draw.seat, rank: draw.rank }] : [];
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
