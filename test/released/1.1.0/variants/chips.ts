import type { KingsCorner, Variant } from "cardshed";

/** The chips that each seat has put in the pot, and whether the current turn has had a move. */
export interface Chips {
  readonly paid: readonly number[];
  readonly moved: boolean;
}

/**
 * Kings Corner for chips: ante one, pay one for a turn without a move and one for each card left, and
 * whoever goes out takes the pot. Points are chips lost, so the winner's are negative.
 */
export const chips: Variant<KingsCorner, Chips> = {
  name: "chips",
  data: ({ players }) => ({ paid: new Array<number>(players).fill(1), moved: false }),
  afterMove(_state, move, { data, setData }): void {
    const moved = move.type !== "endTurn";
    const fined = !moved && !data.moved;
    setData({ paid: data.paid.map((paid, seat) => paid + Number(fined && seat === move.player)), moved });
  },
  points({ players, resigned = [] }, usual, { paid }): number[] {
    // A seat that resigned has no cards left to count, and pays its usual points instead.
    const owed = players.map(({ hand }, seat) =>
      resigned.some(({ player }) => player === seat) ? usual[seat]! : hand.length,
    );
    const lost = owed.map((count, seat) => paid[seat]! + count);
    const pot = lost.reduce((sum, count) => sum + count);
    return lost.map((count, seat) => (owed[seat] === 0 ? count - pot : count));
  },
};
