import { anything, aSeed, checkIsGame, optionsCheck } from "../core/validation/arguments";
import { whole } from "../core/validation/schema";
import { shorten, show } from "../errors";
import {
  CardshedError,
  type Game,
  type GameTypes,
  type SafeEvent,
  type Score,
  type SeatView,
  type Seed,
  seededRandom,
} from "../index";
import { aGoal, aSignal, checkBots } from "./arguments";
import { answerOf, type BotFailure, botsToAsk } from "./ask";
import type { Bot, BotContext, Goal } from "./bot";
import { usualGoal } from "./goal";
import { createPacer, type Pacer, type Signal } from "./pacing";

/** What {@link playGame} takes. */
export interface PlayOptions<G extends GameTypes> {
  /** Fixes the deal and each bot's `random`. */
  readonly seed: Seed;
  /** The house rules. */
  readonly rules?: G["options"] | undefined;
  /** Stops a game that has not ended by then, with `score.over` false. Default 10,000. */
  readonly maxMoves?: number | undefined;
  /** What every bot plays for. By default, what `goalFor` gives for the rules. */
  readonly goal?: Goal | undefined;
  /** An `AbortSignal`. Once it fires the game rejects with `aborted`, even while a bot has yet to answer. */
  readonly signal?: Signal | undefined;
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
  readonly fault?: BotFailure & { readonly seat: number };
}

/** Plays a game, with checked arguments, and stops at the first fault of a bot. */
export async function attempt<G extends GameTypes>(
  game: Game<G>,
  bots: readonly Bot<G>[],
  { seed, rules, maxMoves = 10_000, goal }: PlayOptions<G>,
  pace: Pacer,
): Promise<Attempt<G>> {
  const start = game.deal({ players: bots.length, seed, rules });
  const randoms = bots.map((_, seat) => seededRandom(`${seed}/seat ${seat}`));
  const moves: G["move"][] = [];
  const logs = bots.map(() => ({ state: start, byMove: [] as (readonly SafeEvent<G>[])[] }));
  let state = start;
  let fault: Attempt<G>["fault"];

  // The moves are replayed for their events only if a bot reads them, which most never do.
  const eventsOf = (seat: number, moveCount: number): SafeEvent<G>[] => {
    const log = logs[seat]!;
    for (const move of moves.slice(log.byMove.length, moveCount)) {
      const step = game.step(log.state, move);
      log.state = step.state;
      log.byMove.push(game.eventsFor(step.events, seat));
    }
    return log.byMove.slice(0, moveCount).flat();
  };

  const contextOf = (view: SeatView<G>): BotContext<G> => {
    const moveCount = moves.length;
    let events: readonly SafeEvent<G>[] | undefined;
    return {
      game,
      moves: game.legalMoves(view),
      random: randoms[view.viewer]!,
      goal: goal ?? usualGoal(start),
      get events() {
        events ??= eventsOf(view.viewer, moveCount);
        return events;
      },
    };
  };

  let waiting = botsToAsk(game, state, bots);
  while (waiting.length > 0 && !fault && moves.length < maxMoves) {
    const { seat, outOfTurn } = waiting.shift()!;
    const view = game.viewFor(state, seat);
    const context = contextOf(view);
    const answer = await pace(() => answerOf(bots[seat]!, view, context, outOfTurn));
    if (!("move" in answer)) fault = { ...answer, seat };
    else if (answer.move !== null) {
      state = game.applyMove(state, answer.move);
      moves.push(answer.move);
      waiting = botsToAsk(game, state, bots);
    }
  }

  for (const [seat, bot] of bots.entries()) {
    if (!bot.gameOver) continue;
    const tell = async (): Promise<void> =>
      bot.gameOver?.(game.viewFor(state, seat), { game, events: eventsOf(seat, moves.length) });
    await pace(() => tell().catch(() => {}));
  }
  return { start, moves, state, score: game.score(state), ...(fault && { fault }) };
}

const checkOptions = /* @__PURE__ */ optionsCheck(
  () => ({ seed: aSeed(), rules: anything(), maxMoves: whole(0), goal: aGoal(), signal: aSignal() }),
  ["seed"],
);

/**
 * Plays one game, bot *i* in seat *i*. Before the seat on turn is asked, the bots that could jump in are, clockwise.
 * If a bot throws or moves illegally it rejects with `bot-fault`.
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
  checkOptions(options);
  const { seed, signal } = options;
  const seated = [...bots];
  const pace = createPacer(signal, signal !== undefined, () => "The game was aborted");
  const { fault, ...played } = await attempt(game, seated, options, pace);
  if (!fault) return played;
  const where = `in seat ${fault.seat}, at move ${played.moves.length + 1} of seed ${show(seed)}`;
  throw new CardshedError("bot-fault", `${shorten(seated[fault.seat]!.name)}, ${where}, ${fault.message}`, {
    cause: fault.cause,
  });
}
