import type { SafeEvent, Score, SeatView } from "cardshed";
import type { Goal } from "cardshed/bots";
import type { ChosenGame, EitherGame } from "./games";

/** The file descriptors of a module's host. It avoids the standard streams, which the module's code may use. */
export const HOST_DESCRIPTORS = { messages: 4, log: 5 } as const;

/** The first message to a process. Each of its `variants` has all its settings, or `true` if it has none. */
export interface Hello extends ChosenGame {
  readonly type: "hello";
  readonly protocol: 1;
  readonly players: number;
  /** Every option, with its default if none was given. */
  readonly rules: object;
  readonly goal: Goal;
  /** Milliseconds for each later reply. */
  readonly timeout: number;
}

/** A game begins. */
export interface Start {
  readonly type: "start";
  readonly seat: number;
  /** For the bot's own generator. The seed of the deal cannot be recovered from it. */
  readonly seed: number;
  /** Only for a module's host: the state of the `random` that a tournament would give the bot. */
  readonly randomState?: readonly number[];
}

/** What a seat may know. */
export interface Position {
  readonly view: SeatView<EitherGame>;
  /** The events since the last message of this game. */
  readonly events: readonly SafeEvent<EitherGame>[];
}

/** A position in the numbers of `cardshed/learn`. */
export interface Encoded {
  readonly observation: readonly number[];
  /** The legal actions, in rising order. */
  readonly actions: readonly number[];
}

/** The bot must move, or on `interrupt` may. The numbers go only to a bot that asked for them. */
export interface Question extends Position, Partial<Encoded> {
  readonly type: "move" | "interrupt";
  readonly moves: readonly string[];
}

/** The game has ended, or was forfeited or stopped. */
export interface End extends Position {
  readonly type: "end";
  readonly score: Score;
}

/** A line that the arena writes to a bot. Each gets one {@link Reply}. */
export type Message = Hello | Start | Question | End;

/** A line that a bot writes, before it is validated. */
export interface Reply {
  /** To `hello`: the bot's name. */
  readonly name?: unknown;
  /** To `hello`: `true` if it moves out of turn. */
  readonly interrupts?: unknown;
  /** To `hello`: `true` if it wants each position {@link Encoded}. */
  readonly observations?: unknown;
  /** To a question: one of `moves`, or `null` to decline an `interrupt`. */
  readonly move?: unknown;
  /** In place of `move`: one of `actions`. */
  readonly action?: unknown;
  /** Why the bot gives up the game. */
  readonly error?: unknown;
}
