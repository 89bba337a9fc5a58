/** Any card, wherever it stands in a frame: in a list, or in the words of a message. */
const CARD = /\b(?:[2-9TJQKA][CDHS]|X[RB])\b/g;

/** The cards that a seat can see in a true state. It does not use `viewFor`, which is under test. */
function inSight(state, seat) {
  const open =
    state.game === "palace"
      ? [state.pile, state.burned, state.players.map(({ faceUp, known }) => [faceUp, known])]
      : [Object.values(state.piles), state.discarded];
  return [open, state.players[seat]?.hand ?? []].flat(Infinity);
}

/**
 * The cards in a seat's frames that it had never had sight of when each was sent. `states` are the true
 * states of a one-deck deal, by revision. A finished game hides nothing.
 */
export function leaksIn(frames: string[], seat: number | null, states) {
  let revision = -1;
  const leaks = frames.flatMap((frame) => {
    revision = JSON.parse(frame).snapshot?.revision ?? revision;
    if (states[revision]?.phase === "over") return [];
    const seen = new Set(states.slice(0, revision + 1).flatMap((state) => inSight(state, seat)));
    return (frame.match(CARD) ?? []).filter((card) => !seen.has(card));
  });
  return [...new Set(leaks)];
}
