import { wordsOf } from "../../cards/text";
import { fail, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Engine } from "../engine";
import { readMove } from "../moves/read-move";
import { checkSeat, MAX_PLAYERS } from "../seats";

/** A move as text: its type, then its fields. */
export function formatMove<G extends GameTypes>(engine: Engine<G>, input: unknown): string {
  const read = readMove(engine, input, MAX_PLAYERS);
  if (!read.ok) fail(read.code, read.message);
  const { player: _, ...said } = read.move;
  return Object.values(said).flat().join(" ");
}

/** The move that some text names. */
export function parseMove<G extends GameTypes>(engine: Engine<G>, text: string, seat: number): G["move"] {
  const words = wordsOf(text);
  const player = checkSeat(seat, MAX_PLAYERS, "seat");
  const types = Object.keys(engine.moveFields);
  const unreadable = (why: string): never => fail("invalid-text", `${show(text)} is not a move: ${why}`);
  // People write "pickUp" as "pick up" too.
  const named = (count: number): string | undefined =>
    types.find((type) => type.toUpperCase() === words.slice(0, count).join(""));
  const length = named(2) ? 2 : 1;
  const type = named(length) ?? unreadable(`start with one of ${types.join(", ")}`);
  const rest = words.slice(length);
  const move: Record<string, unknown> = { type, player };
  for (const [field, kind] of Object.entries(engine.moveFields[type]!)) {
    const value = kind === "cards" ? rest.splice(0) : rest.shift();
    move[field] = typeof kind === "number" && /^\d+$/.test(String(value)) ? Number(value) : value;
  }
  if (rest.length > 0) unreadable(`${show(rest[0])} is one word too many`);
  const read = readMove(engine, move, MAX_PLAYERS);
  return read.ok ? read.move : unreadable(read.message);
}
