// A stored table holds a recent point of its deal, so that loading it replays only the last few moves. A checksum ties
// that point to the first state and the moves before it. If the checksum is wrong, the whole deal is replayed.
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { canonicalJson, isSameJson } from "../core/validation/json";
import { CardshedError, failAt } from "../errors";
import { checkLength, parseEntry, playThrough, readStateAt } from "../frontend/record";
import { addToChecksum, dealt, extended, type History, latest, linesOf, type MadeEntry } from "./history";
import type { Checkpoint } from "./types";

/** A checkpoint is made once in this many moves, and is at least this many moves old. */
const INTERVAL = 4;

function checkpointAt<G extends GameTypes>(point: History<G>): Checkpoint<G> {
  const { state, text, moveCount, eventCount, turnNumber, movers } = point;
  const fields = { state, length: text.length, moveCount, eventCount, turnNumber, movers };
  return { ...fields, checksum: addToChecksum(point.checksum, canonicalJson(fields)) };
}

/** The checkpoint to store with a history. `earlier` is that of the table one request before, in the same deal. */
export function checkpointFor<G extends GameTypes>(
  history: History<G>,
  earlier: Checkpoint<G> | null,
): Checkpoint<G> | null {
  const age = INTERVAL + (history.moveCount % INTERVAL);
  if (history.moveCount <= age) return null;
  if (earlier?.moveCount === history.moveCount - age) return earlier;
  return checkpointAt(latest(history, age)[0]!.before);
}

function playOn<G extends GameTypes>(game: Game<G>, from: History<G>, moves: string): History<G> {
  const lines = linesOf(moves);
  checkLength(lines, "invalid-state", "table.moves");
  try {
    const { entries, steps } = playThrough(game, from.state, lines, "table.moves", (line) =>
      parseEntry(game, line),
    );
    return entries.reduce((history, entry, i) => extended(game, history, entry, steps[i]!), from);
  } catch (cause) {
    if (!(cause instanceof CardshedError)) throw cause;
    // A server must not take a damaged table for a player's bad move.
    throw new CardshedError("invalid-state", cause.message, { cause, path: "table.moves" });
  }
}

/** The point that a checkpoint stands for, if its checksum is right. */
function pointAt<G extends GameTypes>(
  game: Game<G>,
  start: History<G>,
  moves: string,
  stored: Checkpoint<G>,
): History<G> | undefined {
  const { length, checksum, ...fields } = stored;
  const text = moves.slice(0, length);
  let replayed: History<G> | undefined;
  const last = (): MadeEntry<G> | undefined => {
    replayed ??= playOn(game, start, text);
    if (isSameJson(replayed.state, point.state) && replayed.moveCount === point.moveCount)
      return replayed.last();
    return failAt(
      "invalid-state",
      "table.notes.checkpoint",
      "must be where table.moves lead from table.start",
    );
  };
  const state = readStateAt(game, stored.state, "table.notes.checkpoint.state");
  const point: History<G> = { ...fields, state, text, checksum: addToChecksum(start.checksum, text), last };
  return checkpointAt(point).checksum === checksum ? point : undefined;
}

/** The history of a stored deal. It throws `invalid-state` if the moves cannot be played. */
export function loadHistory<G extends GameTypes>(
  game: Game<G>,
  first: G["state"],
  moves: string,
  checkpoint: Checkpoint<G> | null,
): History<G> {
  const start = dealt<G>(first);
  const point = checkpoint && pointAt(game, start, moves, checkpoint);
  try {
    if (point) return playOn(game, point, moves.slice(point.text.length));
  } catch (error) {
    // Replaying from the start fails at the same entry, and its error counts that entry from the start of the deal.
    if (!(error instanceof CardshedError)) throw error;
  }
  return playOn(game, start, moves);
}
