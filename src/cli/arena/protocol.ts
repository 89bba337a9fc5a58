import type { GameTypes, SafeEvent, Score, SeatView, Seed } from "cardshed";
import type { Goal } from "cardshed/bots";
import type { GameId } from "./games";

/** Where the host of a bot file reads messages and writes replies, so that the standard streams are the file's own. */
export const HOST_DESCRIPTOR = 4;

/** The first message to a process. The reply has its `name`, and `interrupts` if it moves out of turn. */
export interface Hello {
  readonly type: "hello";
  readonly protocol: 1;
  readonly game: GameId;
  readonly players: number;
  /** Every option, with its default if none was given. */
  readonly rules: object;
  /** Those in play, each with all its settings, or `true` if it has none. */
  readonly variants: object;
  readonly goal: Goal;
  /** Milliseconds for each later reply. */
  readonly timeout: number;
}

/** A game begins. */
export interface Start {
  readonly type: "start";
  readonly seat: number;
  /** For the bot's own generator: a whole number for a command, and the library's own seed for a file. */
  readonly seed: Seed;
}

/** What a seat may know. */
export interface Position<G extends GameTypes> {
  readonly view: SeatView<G>;
  /** Those since the last message of this game. */
  readonly events: readonly SafeEvent<G>[];
}

/** The bot must move, or on `interrupt` may. The reply's `move` is one of `moves`, or `null` to decline. */
export interface Question<G extends GameTypes> extends Position<G> {
  readonly type: "move" | "interrupt";
  readonly moves: readonly string[];
}

/** The game has ended, or was forfeited or stopped. */
export interface End<G extends GameTypes> extends Position<G> {
  readonly type: "end";
  readonly score: Score;
}

/** A line that the arena writes to a bot. Each gets one {@link Reply}. */
export type Message<G extends GameTypes = GameTypes> = Hello | Start | Question<G> | End<G>;

/** A line that a bot writes, as yet unchecked. With `error` it gives the game up, and says why. */
export interface Reply {
  readonly name?: unknown;
  readonly interrupts?: unknown;
  readonly move?: unknown;
  readonly error?: unknown;
}
