import { CardshedError, type Game, type SafeEvent, type SeatView, seededRandom } from "cardshed";
import type { BotContext } from "cardshed/bots";
import type { Environment } from "cardshed/learn";
import { randomState } from "../../cards/random";
import type { Program } from "../arena/entrants";
import type { EitherGame } from "../arena/games";
import type { Message, Position, Question, Reply, Start } from "../arena/protocol";
import type { Settings } from "../arena/settings";
import { plain } from "../text";
import { BotFault, BotProcess, excerpt } from "./bot-process";
import { encode, environmentFor } from "./encoder";

type View = SeatView<EitherGame>;
type Move = EitherGame["move"];

/** Speaks the protocol with one process of a user's bot. The process is kept between games, and replaced if it fails. */
export class BotClient {
  #process: BotProcess | undefined;
  #stopped = false;
  #alive = false;
  #interrupts = false;
  /** Present if the bot asked for observations. */
  #environment: Environment<EitherGame> | undefined;
  /** How many of this game's events the bot has been sent. */
  #eventsSent = 0;

  constructor(
    private readonly game: Game<EitherGame>,
    private readonly program: Program,
    private readonly settings: Settings,
  ) {}

  /** Whether the bot wants to be offered moves out of turn. */
  get interrupts(): boolean {
    return this.#interrupts;
  }

  /** Whether the process was running after its last message. If it has failed since, the next message reports that. */
  get alive(): boolean {
    return this.#alive;
  }

  /** Starts a new process and returns the bot's name. It rejects with a {@link BotFault}. */
  async launch(): Promise<string> {
    const { game, variants, players, goal, timeout, startup, memory } = this.settings;
    this.#alive = false;
    await this.#process?.stop();
    if (this.#stopped) throw new BotFault("was stopped");
    this.#process = await BotProcess.start(this.program, memory);
    const { rules } = this.game.deal({ players, rules: this.settings.rules });
    try {
      const hello = { type: "hello", protocol: 1, game, players, rules, variants, goal, timeout } as const;
      const { name, interrupts, observations } = await this.#process.ask(hello, startup);
      if (typeof name !== "string") throw new BotFault('must answer "hello" with its name: {"name":"mine"}');
      this.#interrupts = interrupts === true;
      this.#environment = observations === true ? environmentFor(this.game, this.settings) : undefined;
      this.#alive = true;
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

  /** Tells the bot that a game begins. It rejects with a {@link BotFault}. */
  async startGame(seat: number, dealSeed: string): Promise<void> {
    // This text contains the run's seed, so the bot is sent only hashes of it.
    const secret = `${dealSeed}/seat ${seat}`;
    const start: Start = {
      type: "start",
      seat,
      seed: Math.floor(seededRandom(secret)() * 2 ** 31),
      ...(this.program.kind === "module" && { randomState: randomState(secret) }),
    };
    // If the old process fails here, the last game may be the cause. So only a new process can forfeit this one.
    const started = this.alive && (await this.#ask(start).catch((fault) => this.warn(fault)));
    if (!started) {
      await this.launch();
      await this.#ask(start);
    }
    this.#eventsSent = 0;
  }

  /** The message that asks for a move in this game. */
  question(type: Question["type"], view: View, { events, moves }: BotContext<EitherGame>): Question {
    return {
      type,
      ...this.#position(view, events),
      moves: moves.map((move) => this.game.formatMove(move)),
      ...(this.#environment && encode(this.#environment, view, moves)),
    };
  }

  /** The bot's answer, or `null` if it declines an `interrupt`. It rejects with a {@link BotFault}. */
  async answer(question: Question): Promise<Move | null> {
    const reply = await this.#ask(question);
    const { move, action } = reply;
    if (question.type === "interrupt" && move === null) return null;
    if (typeof move === "string") return this.#parseMove(move, question.view.viewer);
    if (question.actions?.includes(action as number))
      return this.#environment!.moveOf(question.view, action as number);
    const missing = question.actions ? '"action" from "actions", and no "move" as text' : '"move" as text';
    throw new BotFault(`answered ${excerpt(JSON.stringify(reply))}, which has no ${missing}`);
  }

  /** Tells the bot that the game is over. It rejects with a {@link BotFault}. */
  async endGame(view: View, events: readonly SafeEvent<EitherGame>[] | undefined): Promise<void> {
    await this.#ask({ type: "end", ...this.#position(view, events), score: this.game.score(view) });
  }

  /** Prints a fault that forfeits no game. Any other error is thrown. */
  warn(fault: unknown): void {
    if (!(fault instanceof BotFault)) throw fault;
    if (!this.#stopped) console.error(plain(`Between games, ${this.program.text} ${fault.message}`));
  }

  async #ask(message: Message): Promise<Reply> {
    try {
      return await this.#process!.ask(message, this.settings.timeout);
    } finally {
      this.#alive = this.#process!.alive;
    }
  }

  #position(view: View, all: readonly SafeEvent<EitherGame>[] = []): Position {
    const events = all.slice(this.#eventsSent);
    this.#eventsSent = all.length;
    return { view, events };
  }

  #parseMove(text: string, seat: number): Move {
    try {
      const move = this.game.parseMove(text, seat);
      if (move.type === "resign")
        throw new BotFault("moved illegally (malformed-move): A bot may not resign");
      return move;
    } catch (error) {
      if (!(error instanceof CardshedError)) throw error;
      throw new BotFault(`moved illegally (${error.code}): ${error.message}`);
    }
  }
}
