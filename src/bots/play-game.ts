import { checkFields, checkIsGame, checkSeed, checkThat, checkWhole } from "../arguments";
import { CardshedError, type Game, type GameTypes, type Score, type Seed, seededRandom } from "../index";
import type { Bot } from "./bot";

/** What {@link playGame} takes. */
export interface PlayOptions<G extends GameTypes> {
  /** Fixes the deal and each bot's `random`. */
  readonly seed: Seed;
  /** The house rules. */
  readonly rules?: G["options"] | undefined;
  /** Stops a game that has not ended by then, with `score.over` false. Default 10,000. */
  readonly maxMoves?: number | undefined;
}

/** A game that bots played. `game.replay(start, moves)` gives every state of it. */
export interface PlayedGame<G extends GameTypes> {
  /** The deal. */
  readonly start: G["state"];
  /** Every move, in order. */
  readonly moves: readonly G["move"][];
  /** The last state. */
  readonly state: G["state"];
  /** The score of the last state. */
  readonly score: Score;
}

/** A game that was played to its end, or until the bot in `fault.seat` failed. */
export interface Attempt<G extends GameTypes> extends PlayedGame<G> {
  readonly fault?: { readonly seat: number; readonly message: string; readonly cause?: unknown };
}

/** Checks that a value is a list of bots. */
export function checkBots<G extends GameTypes>(bots: readonly Bot<G>[]): void {
  checkThat(Array.isArray(bots), "bots must be a list, with a bot for each seat");
  const bad = bots.findIndex((bot) => typeof bot?.name !== "string" || typeof bot.choose !== "function");
  checkThat(bad < 0, `bots.${bad} must be an object with a name and a choose function`);
}

function messageOf(thrown: unknown): string {
  try {
    return String(thrown);
  } catch {
    return "a value that cannot be shown";
  }
}

/** Plays a game, with checked arguments, and stops at the first fault of a bot. */
export async function attempt<G extends GameTypes>(
  game: Game<G>,
  bots: readonly Bot<G>[],
  { seed, rules, maxMoves = 10_000 }: PlayOptions<G>,
): Promise<Attempt<G>> {
  const start = game.deal({ players: bots.length, seed, rules });
  const randoms = bots.map((_, seat) => seededRandom(`${seed}/seat ${seat}`));
  const moves: G["move"][] = [];
  let state = start;
  const sofar = (): PlayedGame<G> => ({ start, moves, state, score: game.score(state) });

  for (
    let [seat] = game.toAct(state);
    seat !== undefined && moves.length < maxMoves;
    [seat] = game.toAct(state)
  ) {
    const view = game.viewFor(state, seat);
    const context = { game, moves: game.legalMoves(view), random: randoms[seat]! };
    let choice: unknown;
    try {
      choice = await bots[seat]!.choose(view, context);
    } catch (cause) {
      return { ...sofar(), fault: { seat, message: `threw ${messageOf(cause)}`, cause } };
    }
    const check = game.checkMove(view, choice);
    if (!check.ok)
      return { ...sofar(), fault: { seat, message: `moved illegally (${check.code}): ${check.message}` } };
    state = game.applyMove(state, check.move);
    moves.push(check.move);
  }
  return sofar();
}

/**
 * Plays one game, bot *i* in seat *i*. If a bot throws or moves illegally it rejects with `bot-fault`.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { palaceBots, playGame, randomBot } from "cardshed/bots";
 *
 * const { score } = await playGame(palace, [palaceBots.greedy, randomBot], { seed: 1 });
 * console.log(score.winners);
 * ```
 */
export async function playGame<G extends GameTypes>(
  game: Game<G>,
  bots: readonly Bot<NoInfer<G>>[],
  options: PlayOptions<NoInfer<G>>,
): Promise<PlayedGame<G>> {
  checkIsGame(game);
  checkBots(bots);
  checkFields(options, ["seed", "rules", "maxMoves"]);
  const { seed, maxMoves } = options;
  checkSeed(seed);
  if (maxMoves !== undefined) checkWhole(maxMoves, "maxMoves", 0);
  const seated = [...bots];
  const { fault, ...played } = await attempt(game, seated, options);
  if (!fault) return played;
  const where = `in seat ${fault.seat}, at move ${played.moves.length + 1} of seed ${JSON.stringify(seed)}`;
  throw new CardshedError("bot-fault", `${seated[fault.seat]!.name}, ${where}, ${fault.message}`, {
    cause: fault.cause,
  });
}
