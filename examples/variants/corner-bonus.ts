import { CORNERS, type KingsCorner, type Variant } from "cardshed";

/** Kings Corner: each corner that you open takes points off your score. It shows settings, data, a status, events and `points`. */
export function cornerBonus(bonus: number): Variant<KingsCorner, readonly number[]> {
  return {
    name: "corner-bonus",
    game: "kings-corner",
    // States store this, so a game with another bonus refuses them.
    settings: { bonus },
    text: {
      label: "Corner bonus",
      description: "Each corner that you open takes points off your score.",
      rule: `Each corner that you open takes ${bonus} off your points.`,
      event: ({ detail }, { name }) => `${name(Number(detail))} opened a corner, for ${bonus} off`,
      status: ({ entry }, { name }) =>
        `${name(Number(entry.seat))} earned a corner bonus of ${entry.points} so far`,
    },
    suitsMatter: () => false,
    data: ({ players }) => new Array<number>(players).fill(0),
    afterMove(state, move, { played, data, setData, emit }): void {
      if (move.type === "endTurn" || !CORNERS.some((corner) => corner === move.to)) return;
      if (state.piles[move.to].length > played.length) return;
      setData(data.map((opened, seat) => opened + Number(seat === move.player)));
      emit(move.player);
    },
    // The corners do not show who opened them.
    status: (_view, opened) =>
      opened.flatMap((count, seat) =>
        count > 0 ? [{ kind: "cornerBonus", seat, points: bonus * count }] : [],
      ),
    points: (_state, usual, opened) => usual.map((points, seat) => points - bonus * opened[seat]!),
  };
}
