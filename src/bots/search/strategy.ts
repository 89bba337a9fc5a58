import type { Why } from "../../frontend/why";
import type { Game, GameTypes, SeatView } from "../../index";
import type { Goal } from "../bot";
import type { Trait } from "../policy";
import type { LeadsTo } from "./outcomes";
import type { Rollouts, SearchInput } from "./rollouts";
import type { WayOutFinder } from "./sure-win";

/** How to search one position. */
export interface Approach<G extends GameTypes> {
  /** Rates moves by how natural they are, for telling apart those that a search cannot. */
  readonly natural: Trait<G>;
  /** Of some moves, the most natural first, those that a good player would consider. Luck must not favour the others. */
  readonly sensible: (moves: readonly G["move"][]) => readonly G["move"][];
  /** The rollouts of some candidate moves. */
  readonly rollouts: (candidates: readonly G["move"][]) => Rollouts;
}

/** A position whose moves are to be explained. */
export interface Explaining<G extends GameTypes> {
  readonly game: Game<G>;
  readonly view: SeatView<G>;
  /** Every legal move. */
  readonly moves: readonly G["move"][];
  readonly leadsTo: LeadsTo<G>;
}

/** What a search knows of one game. */
export interface Strategy<G extends GameTypes> {
  readonly wayOut: WayOutFinder<G>;
  /** The reason for a move that does not go out. */
  readonly explain: (position: Explaining<G>, move: G["move"]) => Why;
  /** The view without details that do not matter to the viewer's choice, so that they cannot change a hint. */
  readonly essentials?: (game: Game<G>, view: SeatView<G>) => SeatView<G>;
  /** How `expert` and hints search a position. */
  readonly approach: (input: SearchInput<G>, goal: Goal) => Approach<G>;
  /** Rollouts in which every seat plays as the built-in bot of this name, if the compact engine has that bot. */
  readonly rolloutsAs: (
    input: SearchInput<G>,
    candidates: readonly G["move"][],
    name: string,
  ) => Rollouts | undefined;
}
