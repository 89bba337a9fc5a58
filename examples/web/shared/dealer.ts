import { seatsToAsk } from "cardshed";
import { type Bot, botRequest } from "cardshed/bots";
import { gameFor } from "cardshed/variants";
import { charactersOf, type Either, SUBSTITUTE } from "./games";
import { afterMove, type Sitting, statusOf, withSubstitute } from "./sitting";
import { remoteBot, type Think } from "./think";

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

  /** Lets a bot move, if one must or may. */
  wake(): void {
    this.#turn = {};
    this.#moveBot(this.#sitting, this.#turn).catch(console.error);
  }

  /** Halts the bots, and drops any move that one is still thinking about. */
  stop(): void {
    this.#turn = null;
  }

  async #moveBot(sitting: Sitting, turn: object): Promise<void> {
    const { botAt, pace, think } = this.#options;
    const game = gameFor(sitting.table.state);
    const characters = sitting.names.map((_, seat) => botAt(seat));
    const botsBy = (botFor: (character: string) => Bot<Either>): (Bot<Either> | null)[] =>
      characters.map((character) => (character ? botFor(character) : null));

    const jumpTime = this.#personMayJump(sitting) ? pause(JUMP_MS) : null;
    const undoable = characters.some((character, seat) => !character && statusOf(sitting, seat).canUndo);
    // A move that may yet be taken back is not worth thinking about.
    await pause(undoable ? pace * (UNDO_GRACE - 1) : 0);
    if (this.#turn !== turn) return;
    const paced = pause(pace);
    const bots = botsBy((character) => remoteBot(character, think));
    let failed = false;
    const next = await botRequest(game, sitting.table, bots).catch((error) => {
      if (this.#turn !== turn) return null;
      console.warn(`A bot did not answer: ${error}`);
      failed = true;
      const substitutes = botsBy(() => charactersOf(game.id).get(SUBSTITUTE)!);
      return botRequest(game, sitting.table, substitutes);
    });
    await Promise.all([paced, jumpTime]);
    if (next && this.#turn === turn)
      this.update(afterMove(failed ? withSubstitute(sitting, next.seat) : sitting, next.seat, next.request));
  }

  #personMayJump(sitting: Sitting): boolean {
    const { botAt, watched } = this.#options;
    const { state } = sitting.table;
    const game = gameFor(state);
    const seats = watched ? statusOf(sitting).mayJumpIn : seatsToAsk(game, state);
    return seats.some((seat) => botAt(seat) === null && !game.toAct(state).includes(seat));
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
