import { KITS, SUBSTITUTE } from "./games";
import { isFinished, makeMove, type Table } from "./table";
import { answer, type Think } from "./think";

/** How many times longer a bot waits while a person could still take their move back. */
const UNDO_GRACE = 2.5;

/** What a {@link Dealer} needs from its surroundings. */
export interface DealerOptions {
  /** The character that plays a seat, or `null` for a person. */
  readonly botAt: (seat: number) => string | null;
  readonly think: Think;
  /** The fewest milliseconds before a bot moves, so that people can follow the game. */
  readonly pace: number;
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

  /** Lets the next bot move, if one must. Call it at the start, and when a seat changes hands. */
  wake(): void {
    this.#turn = {};
    if (!isFinished(this.#table)) this.#moveBot(this.#table, this.#turn).catch(console.error);
  }

  /** Halts the bots, and drops any move that one is still thinking about. */
  stop(): void {
    this.#turn = null;
  }

  async #moveBot(table: Table, turn: object): Promise<void> {
    const { botAt, think, pace } = this.#options;
    const { game } = KITS[table.setup.game];
    const seat = game.toAct(table.state).find((candidate) => botAt(candidate) !== null);
    if (seat === undefined) return;
    const undoable = table.undo.length > 0 && botAt(table.moves.at(-1)!.player) === null;
    // A move that may yet be taken back is not worth thinking about.
    await pause(undoable ? pace * (UNDO_GRACE - 1) : 0);
    if (this.#turn !== turn) return;

    const paced = pause(pace);
    const view = game.viewFor(table.state, seat);
    let next: Table;
    try {
      next = makeMove(table, seat, await think({ bot: botAt(seat)!, view }));
    } catch (error) {
      if (this.#turn !== turn) return;
      console.warn(`A bot did not answer: ${error}`);
      next = makeMove(table, seat, await answer({ bot: SUBSTITUTE, view }), true);
    }
    await paced;
    if (this.#turn === turn) this.update(next);
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
