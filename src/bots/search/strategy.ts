import type { GameTypes } from "../../index";
import type { Goal } from "../bot";
import type { Trait } from "../policy";
import type { Rollouts, SearchInput } from "./rollouts";
import type { WayOutFinder } from "./sure-win";

/** How to search one position. */
export interface Approach<G extends GameTypes> {
  /** Rates moves by how natural they are, for telling apart those that a search cannot. */
  readonly natural: Trait<G>;
  /** The rollouts of some candidate moves. */
  readonly rollouts: (candidates: readonly G["move"][]) => Rollouts;
}

/** What a search knows of one game. */
export interface Strategy<G extends GameTypes> {
  readonly wayOut: WayOutFinder<G>;
  /** How `expert` and hints search a position. */
  readonly approach: (input: SearchInput<G>, goal: Goal) => Approach<G>;
  /** Rollouts in which every seat plays as the built-in bot of this name, if the compact engine has that bot. */
  readonly rolloutsAs: (
    input: SearchInput<G>,
    candidates: readonly G["move"][],
    name: string,
  ) => Rollouts | undefined;
}
