import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { partsOf } from "../core/parts";
import { clockwiseFrom, seatsInGame } from "../core/seats";

/**
 * Returns the seats that are still in the game, which leaves out those that are empty, out or resigned.
 *
 * @example
 * ```ts
 * import { palace, seatsIn } from "cardshed";
 *
 * seatsIn(palace, palace.resign(palace.deal({ players: 3 }), 1).state); // [0, 2]
 * ```
 */
export function seatsIn<G extends GameTypes>(
  game: Game<G>,
  stateOrView: NoInfer<G>["state"] | NoInfer<G>["view"],
): readonly number[] {
  const { engine, read } = partsOf(game);
  const state = read.either(stateOrView);
  return seatsInGame(state, engine.out(state));
}

/**
 * Returns the seats to ask for a move, in order. Seats that can jump in come first, clockwise from the current
 * player, and they may decline. The seats that must act follow. Keep the answer secret, because it tells who holds a
 * card to jump in with.
 *
 * @example
 * ```ts
 * import { palace, seatsToAsk } from "cardshed";
 *
 * const players = [{ hand: ["KC"] }, { hand: ["5S", "9D"] }] as const;
 * seatsToAsk(
 *   palace,
 *   palace.fromPosition({ players, pile: ["5C", "5D", "5H"], rules: { jumpIn: true } }),
 * ); // [1, 0]
 * ```
 */
export function seatsToAsk<G extends GameTypes>(
  game: Game<G>,
  state: NoInfer<G>["state"],
): readonly number[] {
  const { engine, read, legality } = partsOf(game);
  const checked = read.state(state);
  const may = legality.mayAct(checked);
  if (may.length === 0) return engine.toAct(checked);
  const jumpers = clockwiseFrom(checked.turn, checked.players.length).filter(
    (seat) => may.includes(seat) && legality.movesOf(checked, seat).length > 0,
  );
  return [...jumpers, ...engine.toAct(checked)];
}
