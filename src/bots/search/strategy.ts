import type { AnyState } from "../../frontend/any-game";
import type { Game, GameTypes, SeatView } from "../../index";
import type { Goal } from "../bot";
import { kingsCornerStrategy } from "../kings-corner/strategy";
import { palaceStrategy } from "../palace/strategy";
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

const STRATEGIES = { palace: palaceStrategy, "kings-corner": kingsCornerStrategy } satisfies Record<
  AnyState["game"],
  object
>;

/** The {@link Strategy} of a game. */
export function strategyOf<G extends GameTypes>(game: Game<G>): Strategy<G> {
  return STRATEGIES[game.id as AnyState["game"]] as unknown as Strategy<G>;
}
