// A table stores only a deal's moves. Their events and the states between them are worked out once, and kept
// beside the table as a linked list, so that a move costs the same however long the deal is.
import { formatEntry } from "../frontend/record";
import type { Game, GameTypes, RecordEntry, Step } from "../index";
import { TABLE_LIMITS } from "./limits";

/** A point in a deal, and the way there. */
export interface History<G extends GameTypes> extends Step<G> {
  /** The entry that led here, and the point before it. The deal itself has neither. */
  readonly entry?: RecordEntry<G>;
  readonly before?: History<G>;
  /** All entries so far, as a table stores them. Engines join strings without copying them. */
  readonly text: string;
  /** The seats that have an entry. */
  readonly movers: readonly number[];
  readonly moveCount: number;
  readonly eventCount: number;
}

/** The history of a deal that has just been dealt. */
export function dealt<G extends GameTypes>(state: G["state"]): History<G> {
  return { state, events: [], reversible: false, text: "", movers: [], moveCount: 0, eventCount: 0 };
}

/** A history with one more entry. */
export function extended<G extends GameTypes>(
  game: Game<G>,
  before: History<G>,
  entry: RecordEntry<G>,
  { state, events, reversible }: Step<G>,
): History<G> {
  return {
    state,
    events,
    reversible,
    entry,
    before,
    text: `${before.text}${formatEntry(game, entry)}\n`,
    movers: before.movers.includes(entry.player) ? before.movers : [...before.movers, entry.player],
    moveCount: before.moveCount + 1,
    eventCount: before.eventCount + events.length,
  };
}

/** The last `count` points that an entry led to, oldest first. */
export function latest<G extends GameTypes>(history: History<G>, count: number): History<G>[] {
  const points: History<G>[] = [];
  for (let point = history; point.before && points.length < count; point = point.before) points.push(point);
  return points.reverse();
}

/** Whether a deal has gone on too long. */
export function isCalledOff<G extends GameTypes>({ state, moveCount }: History<G>): boolean {
  return state.ending === null && moveCount >= TABLE_LIMITS.moves;
}

/** Whether a deal has ended, or has been called off. */
export function isFinished<G extends GameTypes>(history: History<G>): boolean {
  return history.state.ending !== null || isCalledOff(history);
}

/** The entries of a table's `moves`. */
export function linesOf(moves: string): string[] {
  return moves.split("\n").filter((line) => line.trim() !== "");
}
