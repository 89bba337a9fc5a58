import { freeze } from "immer";
import * as v from "valibot";
import type { Game } from "../core/api/game";
import type { GameTypes, RecordEntry, Step } from "../core/api/types";
import { partsOf } from "../core/parts";
import { throwRefusal } from "../core/text/refusal";
import { checkIsGame } from "../core/validation/arguments";
import { checkFormat, checkSize, copyJson, isRecord, parseJson, readSafely } from "../core/validation/json";
import { fields, listOf, oneOf, type Reader, reader, text, when } from "../core/validation/schema";
import { CardshedError, type ErrorCode, fail, failAt, show } from "../errors";

const MAX_ENTRIES = 50_000;

const MAX_MEGABYTES = 4;

/** A whole game as plain JSON, to store. It holds every hidden card. */
export interface GameRecord<G extends GameTypes> {
  /** The version of the save format. */
  readonly format: 1;
  /** The first state. */
  readonly start: G["state"];
  /** Each entry as its seat and its text: `"1 play 7H 7S"`, `"1 resign"`. */
  readonly moves: readonly string[];
  /** The players' names, by seat. */
  readonly names?: readonly string[];
}

/** A record that has been checked and played through. */
export interface Replay<G extends GameTypes> {
  /** The first state. */
  readonly start: G["state"];
  /** What the seats did, in order. */
  readonly entries: readonly RecordEntry<G>[];
  /** The outcome of each entry. */
  readonly steps: readonly Step<G>[];
  /** The players' names, if the record has them. */
  readonly names?: readonly string[];
}

interface StoredRecord {
  readonly format: 1;
  readonly start: unknown;
  readonly moves: readonly unknown[];
  readonly names?: readonly string[];
}

const readStored: Reader<StoredRecord> = /* @__PURE__ */ reader(() =>
  fields<StoredRecord>({
    format: oneOf([1]),
    start: when(isRecord, "a game's first state"),
    moves: when(Array.isArray, "a list"),
    names: v.optional(listOf(text())),
  }),
);

/** An entry as a record has it. */
export function formatEntry<G extends GameTypes>(game: Game<G>, entry: RecordEntry<G>): string {
  return `${entry.player} ${game.formatMove(entry)}`;
}

/** Reads what {@link formatEntry} writes. */
export function parseEntry<G extends GameTypes>(game: Game<G>, line: unknown): RecordEntry<G> {
  const [, seat, move] = (typeof line === "string" && /^\s*(\d{1,2})\s(.*)$/s.exec(line)) || [];
  if (move === undefined) fail("invalid-text", `${show(line)} is not a seat and a move, such as "1 play 7H"`);
  return { ...game.parseMove(move, 0), player: Number(seat) };
}

/** Plays a list through from `start`. `read` makes an entry of each item, and an error names the item at fault. */
export function playThrough<G extends GameTypes>(
  game: Game<G>,
  start: G["state"],
  items: readonly unknown[],
  field: string,
  read: (item: unknown) => unknown = (item) => item,
): Replay<G> {
  const { reducer } = partsOf(game);
  const entries: RecordEntry<G>[] = [];
  const steps: Step<G>[] = [];
  for (let i = 0; i < items.length; i++) {
    const state = steps.at(-1)?.state ?? start;
    try {
      const check = reducer.check(state, read(items[i]));
      if (!check.ok) throwRefusal(check);
      entries.push(check.move);
      steps.push(reducer.step(state, check.move));
    } catch (cause) {
      if (!(cause instanceof CardshedError)) throw cause;
      const path = `${field}.${i}`;
      const message = `Entry ${i + 1} of ${items.length} (${path}) failed: ${cause.message}`;
      throw new CardshedError(cause.code, message, { cause, path, reason: cause.reason });
    }
  }
  return { start, entries, steps };
}

/** Refuses a list with more entries than a record may have. */
export function checkLength(list: readonly unknown[], code: ErrorCode, field: string): void {
  if (list.length > MAX_ENTRIES)
    failAt(code, field, `is over the limit of ${MAX_ENTRIES} entries for a record`);
}

function namesFor(
  names: unknown,
  players: number,
  code: ErrorCode,
  field: string,
): { names?: readonly string[] } {
  if (names === undefined) return {};
  const copy = copyJson(names, code, field);
  const fits =
    Array.isArray(copy) && copy.length === players && copy.every((name) => typeof name === "string");
  return fits
    ? { names: copy }
    : failAt(code, field, `must be a list of ${players} names, one for each seat`);
}

/**
 * Turns a first state and a list of moves and resignations into a record, to store as JSON. It checks that they can be
 * played. A record has at most 50,000
 * entries and 4 MB.
 *
 * @example
 * ```ts
 * import { palace, replayRecord, toRecord } from "cardshed";
 *
 * const start = palace.deal({ players: 2 });
 * const saved = JSON.stringify(
 *   toRecord(palace, start, [palace.legalMoves(start)[0]!, { type: "resign", player: 1 }]),
 * );
 * console.log(replayRecord(palace, saved).steps.at(-1)?.state.ending); // resigned
 * ```
 */
export function toRecord<G extends GameTypes>(
  game: Game<G>,
  start: NoInfer<G>["state"],
  entries: readonly RecordEntry<NoInfer<G>>[],
  names?: readonly string[],
): GameRecord<G> {
  checkIsGame(game);
  const first = game.parseState(start);
  if (!readSafely("invalid-options", "entries", () => Array.isArray(entries))) {
    failAt("invalid-options", "entries", `must be a list, not ${show(entries)}`);
  }
  checkLength(entries, "invalid-options", "entries");
  const named = namesFor(names, first.players.length, "invalid-options", "names");
  const played = playThrough(game, first, entries, "entries");
  const record = {
    format: 1,
    start: first,
    moves: played.entries.map((entry) => formatEntry(game, entry)),
    ...named,
  } as const;
  checkSize(JSON.stringify(record), MAX_MEGABYTES);
  return freeze(record, true);
}

/** Parses a state that is stored in `field` of something else. */
export function readStateAt<G extends GameTypes>(game: Game<G>, state: unknown, field: string): G["state"] {
  try {
    return game.parseState(state);
  } catch (cause) {
    if (!(cause instanceof CardshedError)) throw cause;
    const path = (cause.path ?? "state").replace("state", field);
    throw new CardshedError(cause.code, `${field} cannot be loaded: ${cause.message}`, { cause, path });
  }
}

/** Checks a record, or its JSON text, and plays it through. An error's `path` names the field or entry at fault. */
export function replayRecord<G extends GameTypes>(game: Game<G>, record: unknown): Replay<G> {
  checkIsGame(game);
  const given = parseJson(record, MAX_MEGABYTES);
  const stored = readSafely("invalid-state", "record", () => {
    checkFormat(given, "record");
    return readStored(given, "invalid-state", "record");
  });
  checkLength(stored.moves, "invalid-state", "record.moves");
  const start = readStateAt(game, stored.start, "record.start");
  const named = namesFor(stored.names, start.players.length, "invalid-state", "record.names");
  return freeze(
    { ...playThrough(game, start, stored.moves, "record.moves", (line) => parseEntry(game, line)), ...named },
    true,
  );
}
