// A table stores only a deal's moves. Their events and the states between them are worked out once, and are kept
// beside the table as a linked list, so that a move costs the same however long the deal is.
import type { Game } from "../core/api/game";
import type { GameTypes, RecordEntry, Step } from "../core/api/types";
import { canonicalJson } from "../core/validation/json";
import { formatEntry } from "../frontend/record";
import { TABLE_LIMITS } from "./limits";
import type { DealCounts } from "./types";

/** A move or a resignation that was made, and the point in the deal from which it was made. */
export interface MadeEntry<G extends GameTypes> extends Omit<Step<G>, "state"> {
  readonly entry: RecordEntry<G>;
  readonly before: History<G>;
}

/** A point in a deal, and the way there. */
export interface History<G extends GameTypes> extends DealCounts {
  readonly state: G["state"];
  /** All entries so far, as a table stores them. */
  readonly text: string;
  /** A checksum of the deal's first state and of `text`. */
  readonly checksum: number;
  /** The entry that led here. It is a function because, at a stored checkpoint, it has to play the deal through. */
  readonly last: () => MadeEntry<G> | undefined;
}

/** Continues a 32-bit FNV-1a checksum over some text. It finds accidental damage, and is no defence against forgery. */
export function addToChecksum(checksum: number, text: string): number {
  let sum = checksum;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

/** The history of a deal that has just been dealt. */
export function dealt<G extends GameTypes>(state: G["state"]): History<G> {
  const checksum = addToChecksum(0x811c9dc5, canonicalJson(state));
  return {
    state,
    text: "",
    checksum,
    movers: [],
    moveCount: 0,
    eventCount: 0,
    turnNumber: 1,
    last: () => undefined,
  };
}

/** A history with one more entry. */
export function extended<G extends GameTypes>(
  game: Game<G>,
  before: History<G>,
  entry: RecordEntry<G>,
  { state, events, reversible }: Step<G>,
): History<G> {
  const line = `${formatEntry(game, entry)}\n`;
  return {
    state,
    text: before.text + line,
    checksum: addToChecksum(before.checksum, line),
    movers: before.movers.includes(entry.player) ? before.movers : [...before.movers, entry.player],
    moveCount: before.moveCount + 1,
    eventCount: before.eventCount + events.length,
    turnNumber: before.turnNumber + Number(events.some(({ type }) => type === "turnBegan")),
    last: () => ({ entry, events, reversible, before }),
  };
}

/** The last `count` entries, oldest first. */
export function latest<G extends GameTypes>(history: History<G>, count: number): MadeEntry<G>[] {
  const entries: MadeEntry<G>[] = [];
  for (let point = history; entries.length < count && point.moveCount > 0; point = entries.at(-1)!.before)
    entries.push(point.last()!);
  return entries.reverse();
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
