import type { GameTypes, SeatView } from "../../index";
import type { Goal } from "../bot";
import type { Trait } from "../policy";
import type { Rollouts, SearchInput } from "./rollouts";
import type { WayOutFinder } from "./sure-win";

/** What a search knows of one game. */
export interface Strategy<G extends GameTypes> {
  readonly wayOut: WayOutFinder<G>;
  /** Rates the moves of a view by how natural they are, for telling apart those that a search cannot. */
  readonly natural: (view: SeatView<G>) => Trait<G>;
  /** The rollouts that `expert` and hints use. */
  readonly rollouts: (input: SearchInput<G>, goal: Goal) => Rollouts;
  /** Rollouts in which every seat plays as the built-in bot of this name, if the compact engine has that bot. */
  readonly rolloutsAs: (input: SearchInput<G>, name: string) => Rollouts | undefined;
}
