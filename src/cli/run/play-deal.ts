import type { Game, SeatView } from "cardshed";
import { type Bot, type BotContext, type GameResult, tournament } from "cardshed/bots";
import { builtInBots, type EitherGame } from "../arena/games";
import type { Pairing } from "../arena/pairings";
import type { Question } from "../arena/protocol";
import type { MoveTime, PlayedDeal } from "../arena/report";
import type { BotClient } from "./bot-client";
import { BotFault } from "./bot-process";

/** One bot in one deal, and what is noted about it while it plays. */
interface Player {
  readonly bot: Bot<EitherGame>;
  readonly time: MoveTime;
  /** By seat: the error that ended its game there. */
  readonly errors: ReadonlyMap<number, unknown>;
}

async function timed<T>(time: MoveTime, choose: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  try {
    return await choose();
  } finally {
    time.moves++;
    time.milliseconds += performance.now() - start;
  }
}

function builtInPlayer(name: string, original: Bot<EitherGame>): Player {
  const time = { moves: 0, milliseconds: 0 };
  const bot: Bot<EitherGame> = {
    ...original,
    name,
    choose: (view, context) => timed(time, () => original.choose(view, context)),
  };
  return { bot, time, errors: new Map() };
}

/** A user's bot, whose game in each seat is played by that seat's client. */
function programPlayer(name: string, clients: readonly BotClient[], dealSeed: string): Player {
  const time = { moves: 0, milliseconds: 0 };
  const errors = new Map<number, unknown>();
  const started = new Set<number>();

  async function clientIn(seat: number): Promise<BotClient> {
    if (!started.has(seat)) await clients[seat]!.startGame(seat, dealSeed);
    started.add(seat);
    return clients[seat]!;
  }

  async function ask(
    type: Question["type"],
    view: SeatView<EitherGame>,
    context: BotContext<EitherGame>,
  ): Promise<EitherGame["move"] | null> {
    try {
      const client = await clientIn(view.viewer);
      const question = client.question(type, view, context);
      return await (type === "move" ? timed(time, () => client.answer(question)) : client.answer(question));
    } catch (error) {
      errors.set(view.viewer, error);
      throw error;
    }
  }

  const bot: Bot<EitherGame> = {
    name,
    choose: async (view, context) => (await ask("move", view, context))!,
    ...(clients[0]!.interrupts && { interrupt: (view, context) => ask("interrupt", view, context) }),
    async gameOver(view, { events }) {
      const seat = view.viewer;
      if (errors.has(seat) && !(started.has(seat) && clients[seat]!.alive)) return;
      try {
        await (await clientIn(seat)).endGame(view, events);
      } catch (fault) {
        clients[seat]!.warn(fault);
      }
    },
  };
  return { bot, time, errors };
}

/** A tournament reports every failure as "threw". This says what the process really did, such as hang or exit. */
function withRealFault(game: GameResult, players: readonly Player[]): GameResult {
  const { fault, seats } = game;
  const error = fault && players[fault.bot]!.errors.get(seats.indexOf(fault.bot));
  if (!fault || !error) return game;
  // A failure of the system, such as a lack of file descriptors, must not count against the bot.
  if (!(error instanceof BotFault)) throw error;
  return { ...game, fault: { ...fault, message: error.message } };
}

/** Plays a deal from every seat. `clients` has, for each entrant that is a user's bot, a client for each seat. */
export async function playDeal(
  game: Game<EitherGame>,
  pairing: Pairing,
  clients: readonly (readonly BotClient[])[],
  deal: number,
  signal: AbortSignal,
): Promise<PlayedDeal> {
  const { entrants, names, seed, rules, goal } = pairing;
  const players = entrants.map(({ kind, text }, i) =>
    kind === "built-in"
      ? builtInPlayer(names[i]!, builtInBots(game).get(text)!)
      : programPlayer(names[i]!, clients[i]!, `${seed}/${deal}`),
  );
  const bots = players.map(({ bot }) => bot);
  const record = pairing.record !== undefined;
  const { results } = await tournament(game, bots, {
    seed,
    rules,
    goal,
    record,
    signal,
    firstDeal: deal,
    deals: 1,
  });
  const games = results[0]!.games.map((played) => withRealFault(played, players));
  return { result: { ...results[0]!, games }, times: players.map(({ time }) => time) };
}
