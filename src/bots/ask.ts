import { aFunction, checkIsGame, checkThat, optionsCheck } from "../core/validation/arguments";
import { isRecord } from "../core/validation/json";
import { when } from "../core/validation/schema";
import { shorten } from "../errors";
import {
  CardshedError,
  type Game,
  type GameTypes,
  type Random,
  type SafeEvent,
  type SeatView,
  seatsToAsk,
} from "../index";
import { aGoal, checkBot } from "./arguments";
import type { Bot, BotContext, Goal } from "./bot";
import { usualGoal } from "./goal";

/** What {@link askBot} takes. */
export interface AskOptions<G extends GameTypes> {
  /** The bot's generator; `Math.random` by default. */
  readonly random?: Random | undefined;
  /** This seat's safe events since the deal. */
  readonly events?: readonly SafeEvent<G>[] | undefined;
  /** What the bot plays for. By default, what `goalFor` gives for the rules. */
  readonly goal?: Goal | undefined;
}

/** What a bot did wrong. `message` finishes the sentence that starts with its name. */
export interface BotFailure {
  readonly message: string;
  readonly cause?: unknown;
}

/** A legal move, `null` if a chance to jump in was let go, or what went wrong. */
export type Answer<G extends GameTypes> = { readonly move: G["move"] | null } | BotFailure;

function messageOf(thrown: unknown): string {
  try {
    return shorten(String(thrown), 200);
  } catch {
    return "a value that cannot be shown";
  }
}

/** Asks a bot for its move, or with `outOfTurn` whether it jumps in, and checks the answer. It never rejects for a bot's fault. */
export async function answerOf<G extends GameTypes>(
  bot: Bot<G>,
  view: SeatView<G>,
  context: BotContext<G>,
  outOfTurn: boolean,
): Promise<Answer<G>> {
  const { checkMove } = context.game;
  let choice: unknown;
  try {
    choice = await (outOfTurn ? bot.interrupt?.(view, context) : bot.choose(view, context));
    // Inside the `try`, since reading the answer can run the bot's code too.
    if (isRecord(choice) && choice.type === "resign")
      return { message: "tried to resign, which a bot may not do" };
  } catch (cause) {
    return { message: `threw ${messageOf(cause)}`, cause };
  }
  if (outOfTurn && (choice === null || choice === undefined)) return { move: null };
  const check = checkMove(view, choice);
  return check.ok ? { move: check.move } : { message: `moved illegally (${check.code}): ${check.message}` };
}

/** As {@link answerOf}, but it gives the move, and rejects with `bot-fault` if there is a fault. */
export async function moveOf<G extends GameTypes>(
  bot: Bot<G>,
  view: SeatView<G>,
  context: BotContext<G>,
  outOfTurn: boolean,
): Promise<G["move"] | null> {
  const answer = await answerOf(bot, view, context, outOfTurn);
  if ("move" in answer) return answer.move;
  throw new CardshedError("bot-fault", `${shorten(bot.name)} ${answer.message}`, { cause: answer.cause });
}

/** The seats whose bots to ask in order, until one moves: those that could jump in, and then those that must act. */
export function botsToAsk<G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
  bots: readonly (Bot<G> | null)[],
): { readonly seat: number; readonly outOfTurn: boolean }[] {
  const must = game.toAct(state);
  return seatsToAsk(game, state)
    .map((seat) => ({ seat, outOfTurn: !must.includes(seat) }))
    .filter(({ seat, outOfTurn }) => (outOfTurn ? bots[seat]?.interrupt : bots[seat]));
}

/** The moves of a seat's view, or an `invalid-options` error if it is no such view. */
export function movesOfSeat<G extends GameTypes>(game: Game<G>, view: SeatView<G>): readonly G["move"][] {
  checkIsGame(game);
  const moves = game.legalMoves(view);
  checkThat(typeof view.viewer === "number", "view must be the view of a seat: use viewFor", "view");
  return moves;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  random: aFunction(),
  events: when(Array.isArray, "a list"),
  goal: aGoal(),
}));

async function ask<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<G>,
  view: SeatView<G>,
  options: AskOptions<G>,
  outOfTurn: boolean,
): Promise<G["move"] | null> {
  const moves = movesOfSeat(game, view);
  checkBot(bot, "bot");
  checkOptions(options);
  const { random = Math.random, events, goal = usualGoal(view) } = options;
  const isSafe = events?.every((event) => event?.viewer === view.viewer) ?? true;
  checkThat(isSafe, "options.events must come from eventsFor, for the view's own seat", "options.events");
  if (outOfTurn && (moves.length === 0 || game.toAct(view).includes(view.viewer))) return null;
  checkThat(moves.length > 0, `Seat ${view.viewer} has no moves: ask only a seat that must act`, "view");
  return moveOf(bot, view, { game, moves, random, events, goal }, outOfTurn);
}

/**
 * Asks a bot for the move of a seat that must act. If the bot throws or moves illegally it rejects with `bot-fault`.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { askBot, palaceBots } from "cardshed/bots";
 *
 * const state = palace.deal({ players: 2 });
 * palace.applyMove(
 *   state,
 *   await askBot(palace, palaceBots.hunter, palace.viewFor(state, 1)),
 * );
 * ```
 */
export async function askBot<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<NoInfer<G>>,
  view: SeatView<NoInfer<G>>,
  options: AskOptions<NoInfer<G>> = {},
): Promise<G["move"]> {
  return (await ask(game, bot, view, options, false))!;
}

/** As {@link askBot}, for a seat that is not on turn: its move out of turn, or `null` if it has or wants none. */
export function askInterrupt<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<NoInfer<G>>,
  view: SeatView<NoInfer<G>>,
  options: AskOptions<NoInfer<G>> = {},
): Promise<G["move"] | null> {
  return ask(game, bot, view, options, true);
}
