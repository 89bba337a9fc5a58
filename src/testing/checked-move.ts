import type { Game, GameTypes, Random, Simulation, Step } from "../index";

/** One move of a random game, with all that the invariants need to know of it. */
export interface CheckedMove<G extends GameTypes> {
  readonly game: Game<G>;
  readonly before: G["state"];
  /** `before` as JSON, taken before the move was made. */
  readonly saved: string;
  readonly moves: readonly G["move"][];
  readonly move: G["move"];
  readonly step: Step<G>;
  /** A simulation that has been given every move so far, this one included. */
  readonly simulation: Simulation<G>;
  /** A seat or a spectator, picked at random. */
  readonly viewer: number | null;
  readonly random: Random;
}

/** Whether two values differ as JSON. */
export function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}
