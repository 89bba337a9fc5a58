import type { AnyState } from "../../frontend/any-game";
import type { Game, GameTypes } from "../../index";
import { kingsCornerStrategy } from "../kings-corner/strategy";
import { palaceStrategy } from "../palace/strategy";
import type { Strategy } from "./strategy";

const STRATEGIES = { palace: palaceStrategy, "kings-corner": kingsCornerStrategy } satisfies Record<
  AnyState["game"],
  object
>;

/** The {@link Strategy} of a game. */
export function strategyOf<G extends GameTypes>(game: Game<G>): Strategy<G> {
  return STRATEGIES[game.id as AnyState["game"]] as unknown as Strategy<G>;
}
