import { SUBSTITUTE } from "./games";
import { makeMove } from "./moves";
import { gameOf, goalOf } from "./setup";
import { isFinished, isPlaying, type Table } from "./table";
import { answer, type Think } from "./think";

/** How many times longer a bot waits while a person could still take their move back. */
const UNDO_GRACE = 2.5;

/** The least time that bots leave a person for jumping in, at any pace. */
export const JUMP_MS = 2500;

/** What a {@link Dealer} needs from its surroundings. */
export interface DealerOptions {
  /** The character that plays a seat, or `null` for a person. */
  readonly botAt: (seat: number) => string | null;
  readonly think: Think;
  /** The fewest milliseconds before a bot moves, so that people can follow the game. */
  readonly pace: number;
  /** Whether several people can see the table, so that no pause may depend on a hidden card. */
  readonly watched: boolean;
  readonly onChange: (table: Table) => void;
}

/** Holds a table and moves its bots: in the page for a game alone, and on the server for a room. */
export class Dealer {
  #table: Table;
  #options: DealerOptions;
  /** Stands for the bots' work in hand. Work that finds another value here is dropped. */
  #turn: object | null = null;

  constructor(table: Table, options: DealerOptions) {
    this.#table = table;
    this.#options = options;
  }

  /** The table as it stands. */
  get table(): Table {
    return this.#table;
  }

  /** Replaces the table, lets the bots go on, and tells the owner. */
  update(table: Table): void {
    this.#table = table;
    this.wake();
    this.#options.onChange(table);
  }

  /** Lets a bot move, if one must or may. Call it at the start, and when a seat changes hands. */
  wake(): void {
    this.#turn = {};
    if (!isFinished(this.#table)) this.#moveBot(this.#table, this.#turn).catch(console.error);
  }

  /** Halts the bots, and drops any move that one is still thinking about. */
  stop(): void {
    this.#turn = null;
  }

  async #moveBot(table: Table, turn: object): Promise<void> {
    const { botAt, pace } = this.#options;
    const seats = seatsToAsk(table).filter((seat) => botAt(seat) !== null);
    if (seats.length === 0) return;
    const jumpTime = this.#personMayJump(table) ? pause(JUMP_MS) : null;
    const undoable = table.undo.length > 0 && botAt(table.moves.at(-1)!.player) === null;
    // A move that may yet be taken back is not worth thinking about.
    await pause(undoable ? pace * (UNDO_GRACE - 1) : 0);
    const paced = pause(pace);
    let next: Table | null = null;
    for (const seat of seats) if (this.#turn === turn) next ??= await this.#ask(table, seat);
    await Promise.all([paced, jumpTime]);
    if (next && this.#turn === turn) this.update(next);
  }

  #personMayJump(table: Table): boolean {
    const { botAt, watched } = this.#options;
    const { state, setup } = table;
    const possible =
      state.game === "palace" &&
      (state.rules.jumpIn || state.variants.includes("layDrawnCard")) &&
      state.pile.length > 0;
    const anyone = [...state.players.keys()].filter((seat) => possible && isPlaying(table, seat));
    const acting = gameOf(setup).toAct(state);
    return (watched ? anyone : seatsToAsk(table)).some(
      (seat) => botAt(seat) === null && !acting.includes(seat),
    );
  }

  /** The table after a bot's move, or `null` if it does not jump in. */
  async #ask(table: Table, seat: number): Promise<Table | null> {
    const game = gameOf(table.setup);
    const view = game.viewFor(table.state, seat);
    const moves = game.legalMoves(view);
    // A forced move need not queue for a worker.
    if (moves.length === 1 && game.toAct(view).includes(seat)) return makeMove(table, seat, moves[0]);
    const question = { bot: this.#options.botAt(seat)!, view, goal: goalOf(table.setup) };
    try {
      const move = await this.#options.think(question);
      return move && makeMove(table, seat, move);
    } catch (error) {
      if (this.#turn === null) return null;
      console.warn(`A bot did not answer: ${error}`);
      const move = await answer({ ...question, bot: SUBSTITUTE });
      return move && makeMove(table, seat, move, true);
    }
  }
}

/** The seats that may jump in, clockwise from the turn, and then those that must act. */
function seatsToAsk({ setup, state }: Table): number[] {
  const game = gameOf(setup);
  const acting = game.toAct(state);
  const able = new Set(game.legalMoves(state).map(({ player }) => player));
  const clockwise = state.players.map((_, i) => (state.turn + i) % setup.players);
  return [...clockwise.filter((seat) => able.has(seat) && !acting.includes(seat)), ...acting];
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
