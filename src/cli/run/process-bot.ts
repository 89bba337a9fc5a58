import {
  CardshedError,
  type Game,
  type GameTypes,
  type SafeEvent,
  type SeatView,
  seededRandom,
} from "cardshed";
import type { Bot, BotContext } from "cardshed/bots";
import type { Message, Position, Question, Reply } from "../arena/protocol";
import type { ProgramSeat } from "../arena/seats";
import type { Settings } from "../arena/settings";
import { BotFault, BotProcess, excerpt } from "./bot-process";

/** A user's bot, which runs as a child process. The process is kept between games, and replaced if it fails. */
export class ProcessBot<G extends GameTypes> {
  #process: BotProcess | undefined;
  #stopped = false;
  #interrupts = false;

  constructor(
    private readonly game: Game<G>,
    private readonly seat: ProgramSeat,
    private readonly settings: Settings,
  ) {}

  /** Starts a new process and gives the bot's name. It rejects with a {@link BotFault}. */
  async launch(): Promise<string> {
    const { game, variants, seats, goal, timeout, startup, memory } = this.settings;
    await this.#process?.stop();
    if (this.#stopped) throw new BotFault("was stopped");
    this.#process = new BotProcess(this.seat.program, memory);
    const players = seats.length;
    const { rules } = this.game.deal({ players, rules: this.settings.rules });
    try {
      const hello = { type: "hello", protocol: 1, game, players, rules, variants, goal, timeout } as const;
      const { name, interrupts } = await this.#process.ask(hello, startup);
      if (typeof name !== "string") throw new BotFault('must answer "hello" with its name: {"name":"mine"}');
      this.#interrupts = interrupts === true;
      return name;
    } catch (fault) {
      await this.#process.stop();
      throw fault;
    }
  }

  /** Ends the process for good. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#process?.stop();
  }

  /** The bot as a tournament takes it, for the games of one deal. `onFault` hears why it forfeits. */
  forDeal(name: string, dealSeed: string, onFault: (seat: number, why: string) => void): Bot<G> {
    /** How many of this game's events the bot has been sent; `undefined` before the game's first message. */
    let sent: number | undefined;
    let forfeited = false;

    const position = async (view: SeatView<G>, all: readonly SafeEvent<G>[] = []): Promise<Position<G>> => {
      if (sent === undefined) await this.#startGame(view.viewer, dealSeed);
      const events = all.slice(sent);
      sent = all.length;
      return { view, events };
    };
    const ask = async (
      type: Question<G>["type"],
      view: SeatView<G>,
      context: BotContext<G>,
    ): Promise<G["move"] | null> => {
      try {
        const moves = context.moves.map(this.game.formatMove);
        const reply = await this.#ask({ type, ...(await position(view, context.events)), moves });
        return type === "interrupt" && reply.move === null ? null : this.#moveIn(reply, view.viewer);
      } catch (fault) {
        forfeited = true;
        if (fault instanceof BotFault) onFault(view.viewer, fault.message);
        throw fault;
      }
    };
    const gameOver: Bot<G>["gameOver"] = async (view, { events }) => {
      try {
        if (forfeited && (sent === undefined || !this.#process?.alive)) return;
        await this.#ask({ type: "end", ...(await position(view, events)), score: this.game.score(view) });
      } catch (fault) {
        this.#warn(fault);
      } finally {
        [sent, forfeited] = [undefined, false];
      }
    };
    return {
      name,
      choose: async (view, context) => (await ask("move", view, context))!,
      ...(this.#interrupts && { interrupt: (view, context) => ask("interrupt", view, context) }),
      gameOver,
    };
  }

  #ask(message: Message<G>): Promise<Reply> {
    return this.#process!.ask(message, this.settings.timeout);
  }

  async #startGame(seat: number, dealSeed: string): Promise<void> {
    // A file's `random` is the one that a tournament would give it. A command is not told the deal's seed.
    const own = `${dealSeed}/seat ${seat}`;
    const seed = this.seat.kind === "file" ? own : Math.floor(seededRandom(own)() * 2 ** 31);
    const start = { type: "start", seat, seed } as const;
    if (this.#process?.alive) {
      try {
        return void (await this.#ask(start));
      } catch (fault) {
        // The last game may be to blame, so only a new process can forfeit this one.
        this.#warn(fault);
      }
    }
    await this.launch();
    await this.#ask(start);
  }

  #moveIn(reply: Reply, seat: number): G["move"] {
    if (typeof reply.move !== "string")
      throw new BotFault(`answered ${excerpt(JSON.stringify(reply))}, which has no "move" as text`);
    try {
      return this.game.parseMove(reply.move, seat);
    } catch (error) {
      if (!(error instanceof CardshedError)) throw error;
      throw new BotFault(`moved illegally (${error.code}): ${error.message}`);
    }
  }

  #warn(fault: unknown): void {
    if (!(fault instanceof BotFault)) throw fault;
    if (!this.#stopped) console.error(`Between games, ${this.seat.text} ${fault.message}`);
  }
}
