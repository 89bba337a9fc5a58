import type { GameTypes, Random, Score, SeatView, Seed } from "../index";

/** What {@link createEnvironment} takes. */
export interface EnvironmentOptions<G extends GameTypes> {
  /** How many play. */
  readonly players: number;
  /** The house rules. {@link createEnvironment} says which it refuses. */
  readonly rules?: G["options"] | undefined;
}

/**
 * One game in progress, with fixed action numbers and observations. It holds every hidden card, as a state does.
 * `legalActions`, `step`, `observe` and `copyFrom` allocate nothing. Call its functions as methods.
 */
export interface Environment<G extends GameTypes> {
  /** The version of the numbering and of the observation's layout. Neither changes within one. */
  readonly version: number;
  /** Every action is a whole number below this, under any options. */
  readonly actionCount: number;
  /** The length of an observation. It depends only on the game and the number of players. */
  readonly observationSize: number;
  /**
   * Starts the game that `game.deal` gives for this seed. Without one it starts the next of a series that the last seed
   * fixes, or an unpredictable game if it has never been given a seed.
   */
  reset(seed?: Seed): void;
  /** Sets the position to a state with this environment's rules and number of players. */
  load(state: G["state"]): void;
  /** Sets the position to the state that `sampleState` gives for this view. A viewer who has yet to arrange acts first. */
  sample(view: G["view"], random: Random): void;
  /** Sets the position to that of an environment with the same game, rules and number of players. */
  copyFrom(other: Environment<G>): void;
  /** The first seat that must act, or -1 once the game is over. */
  seat(): number;
  /** Writes the legal actions in rising order into an array of `actionCount` or more, and gives their count. */
  legalActions(out: { [index: number]: number; readonly length: number }): number;
  /** Makes the move of `seat()`. An illegal action is `malformed-move`, and changes nothing. */
  step(action: number): void;
  /**
   * Writes what a seat's view holds, its own seat first, into an array of `observationSize` or more. An array of
   * another kind that cannot hold one of the numbers is `invalid-options`, and is left as it was.
   */
  observe(seat: number, out: Float32Array): void;
  /** The score now. */
  score(): Score;
  /** The action of a legal move. Palace moves that differ only by suit share one. */
  actionOf(view: SeatView<G>, move: G["move"]): number;
  /** The legal move that an action stands for. In Palace it plays known cards first, as `step` does. */
  moveOf(view: SeatView<G>, action: number): G["move"];
}
