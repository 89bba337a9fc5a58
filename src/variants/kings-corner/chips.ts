import { times } from "../../cards/lists";
import { isAbsent } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import type { KingsCorner, KingsCornerState } from "../../kings-corner/types";
import type { Shipped } from "../define";

/** The status of the pot: how many chips it holds, and how many of them each seat has `paid`. */
export type PotStatus = { readonly kind: "pot"; readonly pot: number; readonly paid: readonly number[] };

/**
 * The chips that each seat has put in the pot, and whether this turn has had a move. A deal from before 2.0.0 has
 * no `version`, and keeps the score that it had.
 */
type Chips = { readonly paid: readonly number[]; readonly moved: boolean; readonly version?: 2 };

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Gives the winners, whose points are negative, exactly the chips that the others lose. */
function shareOutPot({ resigned }: KingsCornerState, points: readonly number[]): readonly number[] {
  const winners = points.filter((own) => own < 0).length;
  const lost = sum(points.filter((own) => own > 0));
  if (winners === 0) return points;
  // Winners get equal shares. If those would not be whole, the first seat that resigned adds the odd chip.
  const payer = resigned?.[0]?.player;
  const share = payer === undefined ? lost / winners : Math.ceil(lost / winners);
  return points.map((own, seat) => (own < 0 ? -share : own + (seat === payer ? share * winners - lost : 0)));
}

/** Play for a pot of chips, in place of points. */
export const chips: Shipped<KingsCorner, object, Chips> = {
  label: "Chips",
  description: "Play for a pot of chips, in place of points.",
  group: "end",
  create: () => ({
    text: {
      rule: "You play for chips: pay one to start, one for a turn without a move and one for each card left. Whoever goes out takes the pot. Chips lost are the only points.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} paid a chip for a turn without a move`,
      status: ({ entry }) => `The pot holds ${(entry as PotStatus).pot} chips`,
    },
    replaces: () => ["scoring", "kingPenalty"],
    data: ({ players, emptySeats }) => ({
      paid: times(players, (seat) => (emptySeats.includes(seat) ? 0 : 1)),
      moved: false,
      version: 2,
    }),
    isData: (data, { players }) =>
      isRecord(data) &&
      typeof data.moved === "boolean" &&
      Array.isArray(data.paid) &&
      data.paid.length === players &&
      data.paid.every(Number.isInteger),
    afterMove(_state, { type, player }, { data, setData, emit }) {
      const moves = type !== "endTurn";
      if (moves !== data.moved) setData({ ...data, moved: moves });
      else if (!moves) {
        setData({ ...data, paid: data.paid.map((count, seat) => count + Number(seat === player)) });
        emit({ player });
      }
    },
    // A seat pays for its cards as it leaves.
    onResign: ({ turn, players }, leaver, data) => ({
      ...data,
      paid: data.paid.map((count, seat) => count + (seat === leaver ? players[seat]!.hand.length : 0)),
      moved: data.moved && leaver !== turn,
    }),
    points(state, _usual, { paid }) {
      const owed = state.players.map(({ hand }) => (state.ending === "resigned" ? 0 : hand.length));
      const lost = owed.map((count, seat) => paid[seat]! + count);
      return lost.map((count, seat) =>
        owed[seat] === 0 && !isAbsent(state, seat) ? count - sum(lost) : count,
      );
    },
    finalPoints: (state, usual, { version }) => (version ? shareOutPot(state, usual) : usual),
    status: (_view, { paid }): PotStatus[] => [{ kind: "pot", pot: sum(paid), paid }],
  }),
};
