import type { Game, GameTypes, SeatView } from "../../index";
import type { BotContext, Goal } from "../bot";
import { kingsCornerStrategy } from "../kings-corner/strategy";
import { palaceStrategy } from "../palace/strategy";
import type { Question, Rollouts } from "./rollouts";

/** What a search knows of one game. */
export interface Strategy<G extends GameTypes> {
  /** The first move of a way to go out that no hidden card can stop, if it finds one. */
  readonly sureWin: (view: SeatView<G>, context: BotContext<G>) => G["move"] | undefined;
  /** The rollouts that `expert` and hints use. */
  readonly rollouts: (question: Question<G>, goal: Goal) => Rollouts;
  /** Rollouts in which every seat plays as the built-in bot of this name, if the compact engine has that bot. */
  readonly rolloutsAs: (question: Question<G>, name: string) => Rollouts | undefined;
}

/** The {@link Strategy} of a game. */
export function strategyOf<G extends GameTypes>(game: Game<G>): Strategy<G> {
  return (game.id === "palace" ? palaceStrategy : kingsCornerStrategy) as unknown as Strategy<G>;
}
