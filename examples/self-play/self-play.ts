import { type Game, type GameTypes, seededRandom } from "cardshed";
import { createEnvironment } from "cardshed/learn";

/** One choice of a game, as training data. */
export interface Decision {
  /** The seed of the deal. */
  readonly game: number;
  readonly seat: number;
  readonly observation: readonly number[];
  readonly legal: readonly number[];
  readonly action: number;
  /** The place in which the seat finished. */
  readonly place: number;
}

/** Every choice of some games in which all seats move at random. Put your own policy where `action` is picked. */
export function* selfPlay<G extends GameTypes>(
  game: Game<G>,
  players: number,
  games: number,
): Generator<Decision> {
  const env = createEnvironment(game, { players });
  const legal = new Uint16Array(env.actionCount);
  const observation = new Float32Array(env.observationSize);
  const random = seededRandom("self-play");
  for (let seed = 0; seed < games; seed++) {
    env.reset(seed);
    const choices: Omit<Decision, "place">[] = [];
    for (let seat = env.seat(); seat >= 0; seat = env.seat()) {
      const count = env.legalActions(legal);
      const action = legal[Math.floor(random() * count)]!;
      env.observe(seat, observation);
      choices.push({
        game: seed,
        seat,
        observation: [...observation],
        legal: [...legal.subarray(0, count)],
        action,
      });
      env.step(action);
    }
    const { places } = env.score();
    for (const choice of choices) yield { ...choice, place: places[choice.seat]! };
  }
}
