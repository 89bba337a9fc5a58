import { seatsToAsk } from "cardshed";
import { SUBSTITUTE } from "./games";
import { gameOf, goalOf } from "./setup";
import { afterRequest, type Sitting, statusOf, withSubstitute } from "./sitting";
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
  readonly onChange: (sitting: Sitting) => void;
}

/** Holds a sitting and moves its bots: in the page for a game alone, and on the server for a room. */
export class Dealer {
  #sitting: Sitting;
  #options: DealerOptions;
  /** Stands for the bots' work in hand. Work that finds another value here is dropped. */
  #turn: object | null = null;

  constructor(sitting: Sitting, options: DealerOptions) {
    this.#sitting = sitting;
    this.#options = options;
  }

  /** The sitting as it stands. */
  get sitting(): Sitting {
    return this.#sitting;
  }

  /** Replaces the sitting, lets the bots go on, and tells the owner. */
  update(sitting: Sitting): void {
    this.#sitting = sitting;
    this.wake();
    this.#options.onChange(sitting);
  }

  /** Lets a bot move, if one must or may. Call it at the start, and when a seat changes hands. */
  wake(): void {
    this.#turn = {};
    if (!statusOf(this.#sitting).finished) this.#moveBot(this.#sitting, this.#turn).catch(console.error);
  }

  /** Halts the bots, and drops any move that one is still thinking about. */
  stop(): void {
    this.#turn = null;
  }

  async #moveBot(sitting: Sitting, turn: object): Promise<void> {
    const { botAt, pace } = this.#options;
    const seats = seatsToAsk(gameOf(sitting.setup), sitting.table.state).filter(
      (seat) => botAt(seat) !== null,
    );
    if (seats.length === 0) return;
    const jumpTime = this.#personMayJump(sitting) ? pause(JUMP_MS) : null;
    const undoable = sitting.names.some((_, seat) => botAt(seat) === null && statusOf(sitting, seat).canUndo);
    // A move that may yet be taken back is not worth thinking about.
    await pause(undoable ? pace * (UNDO_GRACE - 1) : 0);
    const paced = pause(pace);
    let next: Sitting | null = null;
    for (const seat of seats) if (this.#turn === turn) next ??= await this.#ask(sitting, seat);
    await Promise.all([paced, jumpTime]);
    if (next && this.#turn === turn) this.update(next);
  }

  #personMayJump(sitting: Sitting): boolean {
    const { botAt, watched } = this.#options;
    const [game, { state }] = [gameOf(sitting.setup), sitting.table];
    const seats = watched ? statusOf(sitting).mayJumpIn : seatsToAsk(game, state);
    return seats.some((seat) => botAt(seat) === null && !game.toAct(state).includes(seat));
  }

  /** The sitting after a bot's move, or `null` if it does not jump in. */
  async #ask(sitting: Sitting, seat: number): Promise<Sitting | null> {
    const game = gameOf(sitting.setup);
    const view = game.viewFor(sitting.table.state, seat);
    const moves = game.legalMoves(view);
    // A forced move need not queue for a worker.
    if (moves.length === 1 && game.toAct(view).includes(seat)) return afterRequest(sitting, seat, moves[0]);
    const question = { bot: this.#options.botAt(seat)!, view, goal: goalOf(sitting.setup) };
    try {
      const move = await this.#options.think(question);
      return move && afterRequest(sitting, seat, move);
    } catch (error) {
      if (this.#turn === null) return null;
      console.warn(`A bot did not answer: ${error}`);
      const move = await answer({ ...question, bot: SUBSTITUTE });
      return move && afterRequest(withSubstitute(sitting, seat), seat, move);
    }
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
