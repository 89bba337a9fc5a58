import { afterMove, openSitting } from "../shared/sitting";

/** A sitting with players called "Seat 1" and so on. It is one deal of Kings Corner for two, unless `given` says otherwise. */
export function sittingOf(given = {}, from = {}) {
  const setup = { game: "kings-corner", players: 2, ...given };
  const names = Array.from({ length: setup.players }, (_, seat) => `Seat ${seat + 1}`);
  return openSitting(setup, names, from);
}

/** A sitting whose deal begins at this state. */
export function sittingAt(start, match = {}, from = {}) {
  const { game, players, rules, variantSettings: variants } = start;
  return sittingOf({ game, players: players.length, rules, variants, match }, { start, ...from });
}

/** The sitting after these moves. */
export function play(sitting, ...moves) {
  return moves.reduce((last, move) => afterMove(last, move.player, move), sitting);
}
