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
      rule: "You play for chips instead: pay one to start, one for a turn without a move and one for each card left. Whoever goes out takes the pot. Points are chips lost.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} paid a chip for a turn without a move`,
    },
    data: ({ players }) => ({ paid: new Array<number>(players).fill(1), moved: false }),
    afterMove(_state, { type, player }, { data: { paid, moved }, setData, emit }) {
      const moves = type !== "endTurn";
      if (moves !== moved) setData({ paid, moved: moves });
      else if (!moves) {
        setData({ paid: paid.map((count, seat) => count + Number(seat === player)), moved });
        emit({ player });
      }
    },
    onResign: ({ turn }, seat, data) => (seat === turn ? { ...data, moved: false } : data),
    points({ players, resigned = [] }, usual, { paid }) {
      const stays = players.map((_, seat) => !resigned.some(({ player }) => player === seat));
      const isAlone = resigned.length === players.length - 1;
      // A seat that resigned has no cards left to count, and pays its usual points instead.
      const owed = players.map(({ hand }, seat) =>
        stays[seat] ? (isAlone ? 0 : hand.length) : usual[seat]!,
      );
      const lost = owed.map((count, seat) => paid[seat]! + count);
      const pot = lost.reduce((sum, count) => sum + count);
      return lost.map((count, seat) => (stays[seat] && owed[seat] === 0 ? count - pot : count));
    },
  }),
};
