import { countSeated, hasResigned } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import type { KingsCorner } from "../../index";
import type { Shipped } from "../define";

/** The chips that each seat has put in the pot, and whether this turn has had a move. */
type Chips = { readonly paid: readonly number[]; readonly moved: boolean };

/** Play for a pot of chips, in place of points. */
export const chips: Shipped<KingsCorner, object, Chips> = {
  label: "Chips",
  description: "Play for a pot of chips, in place of points.",
  group: "end",
  create: () => ({
    text: {
      rule: "You play for chips instead: pay one to start, one for a turn without a move and one for each card left. Whoever goes out takes the pot. Chips lost are the only points.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} paid a chip for a turn without a move`,
    },
    data: ({ players }) => ({ paid: new Array<number>(players).fill(1), moved: false }),
    isData: (data, { players }) =>
      isRecord(data) &&
      typeof data.moved === "boolean" &&
      Array.isArray(data.paid) &&
      data.paid.length === players &&
      data.paid.every(Number.isInteger),
    afterMove(_state, { type, player }, { data: { paid, moved }, setData, emit }) {
      const moves = type !== "endTurn";
      if (moves !== moved) setData({ paid, moved: moves });
      else if (!moves) {
        setData({ paid: paid.map((count, seat) => count + Number(seat === player)), moved });
        emit({ player });
      }
    },
    // A seat pays for its cards as it leaves.
    onResign: ({ turn, players }, leaver, { paid, moved }) => ({
      paid: paid.map((count, seat) => count + (seat === leaver ? players[seat]!.hand.length : 0)),
      moved: moved && leaver !== turn,
    }),
    points(state, _usual, { paid }) {
      const { players } = state;
      const stays = players.map((_, seat) => !hasResigned(state, seat));
      const isAlone = countSeated(state) === 1;
      const owed = players.map(({ hand }) => (isAlone ? 0 : hand.length));
      const lost = owed.map((count, seat) => paid[seat]! + count);
      const pot = lost.reduce((sum, count) => sum + count);
      return lost.map((count, seat) => (stays[seat] && owed[seat] === 0 ? count - pot : count));
    },
  }),
};
