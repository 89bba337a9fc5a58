import { CardshedError, type Game, type SeatView, seededRandom } from "cardshed";
import { createEnvironment, type Environment } from "cardshed/learn";
import type { EitherGame } from "../arena/games";
import type { Encoded } from "../arena/protocol";
import type { Settings } from "../arena/settings";
import { BotFault } from "./bot-process";

/** The environment for a bot that asked for observations. It is a {@link BotFault} if these settings have none. */
export function environmentFor(
  game: Game<EitherGame>,
  { players, rules }: Settings,
): Environment<EitherGame> {
  try {
    return createEnvironment(game, { players, rules });
  } catch (error) {
    if (!(error instanceof CardshedError)) throw error;
    const cause = error.path?.startsWith("rules.") ? `this value of ${error.path}` : "variants";
    throw new BotFault(`asks for observations, which do not exist under ${cause}`);
  }
}

/** A view and its legal moves as numbers. */
export function encode(
  environment: Environment<EitherGame>,
  view: SeatView<EitherGame>,
  moves: readonly EitherGame["move"][],
): Encoded {
  // An observation holds no hidden card, so any sample of the view gives the same one.
  environment.sample(view, seededRandom(0));
  const observation = new Float32Array(environment.observationSize);
  environment.observe(view.viewer, observation);
  const actions = new Set(moves.map((move) => environment.actionOf(view, move)));
  return { observation: [...observation], actions: [...actions].sort((a, b) => a - b) };
}
