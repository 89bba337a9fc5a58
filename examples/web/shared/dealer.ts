import { KITS } from "./games";
import { makeMove, type Table } from "./table";
import type { Think } from "./think";

/** How many times longer a bot waits while a person could still take their move back. */
const UNDO_GRACE = 2.5;

/** What a {@link Dealer} needs from its surroundings. */
export interface DealerOptions {
  /** The character that plays a seat, or `null` for a person. */
  readonly botAt: (seat: number) => string | null;
  readonly think: Think;
  /** Milliseconds before a bot moves, so that people can follow the game. */
  readonly pace: number;
  readonly onChange: (table: Table) => void;
}

/** Holds a table and moves its bots: in the page for a game alone, and on the server for a room. */
export class Dealer {
  #table: Table;
  #options: DealerOptions;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: Table, options: DealerOptions) {
    this.#table = table;
    this.#options = options;
  }

  /** The table as it stands. */
  get table(): Table {
    return this.#table;
  }

  /** Replaces the table, tells the owner, and lets the bots go on. */
  update(table: Table): void {
    this.#table = table;
    this.#options.onChange(table);
    this.wake();
  }

  /** Lets the next bot move, if one must. Call it at the start, and when a seat changes hands. */
  wake(): void {
    this.stop();
    const { botAt, think, pace } = this.#options;
    const table = this.#table;
    const { game } = KITS[table.setup.game];
    const seat = game.toAct(table.state).find((candidate) => botAt(candidate) !== null);
    if (seat === undefined) return;

    const undoable = table.before !== null && botAt(table.moves.at(-1)!.player) === null;
    const timer = setTimeout(
      async () => {
        const view = game.viewFor(table.state, seat);
        const move = await think(botAt(seat)!, view).catch((error: unknown) => {
          // A weak move is better than a table that waits for ever.
          if (this.#timer === timer) console.error(error);
          return game.legalMoves(view)[0];
        });
        if (this.#timer === timer) this.update(makeMove(table, seat, move));
      },
      undoable ? pace * UNDO_GRACE : pace,
    );
    this.#timer = timer;
  }

  /** Halts the bots, and drops any move that one is still thinking about. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
