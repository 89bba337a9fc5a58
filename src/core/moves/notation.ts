import { checkText, wordsOf } from "../../cards/parse";
import { CardshedError, fail, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Engine } from "../engine";
import { checkSeat, MAX_PLAYERS } from "../seats";
import { refusalOf, throwRefusal } from "../text/format";
import { readMove } from "./read-move";

/** The words that people put before a spot, by the field that it fills. */
const PREPOSITIONS: Readonly<Record<string, readonly string[]>> = {
  from: ["FROM"],
  to: ["TO", "ON", "ONTO", "AT"],
};

/** A move as text: its type, then its fields. */
export function formatMove<G extends GameTypes>(engine: Engine<G>, input: unknown): string {
  const move = readMove(engine, input, MAX_PLAYERS, true);
  if (Array.isArray(move)) throwRefusal(refusalOf(engine, move));
  const { player: _, choice, ...said } = move as G["move"] & { choice?: string };
  return [...Object.values(said), choice === undefined ? [] : ["choose", choice]].flat().join(" ");
}

/** The move that some text names. */
export function parseMove<G extends GameTypes>(engine: Engine<G>, text: string, seat: number): G["move"] {
  // A choice is a variant's own word, so it keeps its case and is never read as a card.
  const [, plain = text, choice] = /^(.*?)[\s,]choose\s+(\S+)\s*$/is.exec(checkText(text)) ?? [];
  const words = wordsOf(plain);
  const player = checkSeat(seat, MAX_PLAYERS, "seat");
  const types = Object.keys(engine.moveFields);
  const fault = `${show(text)} is not a move: `;
  // People write "pickUp" as "pick up" too.
  const named = (count: number): string | undefined =>
    types.find((type) => type.toUpperCase() === words.slice(0, count).join(""));
  const length = named(2) ? 2 : 1;
  const type = named(length) ?? fail("invalid-text", `${fault}start with one of ${types.join(", ")}`);
  const rest = words.slice(length);
  const fields: Record<string, unknown> = { type, player, choice };
  for (const [field, kind] of Object.entries(engine.moveFields[type]!)) {
    if (PREPOSITIONS[field]?.includes(rest[0]!)) rest.shift();
    const value = kind === "cards" ? rest.splice(0) : rest.shift();
    fields[field] = typeof kind === "number" && /^\d+$/.test(String(value)) ? Number(value) : value;
  }
  const move = readMove(engine, fields, MAX_PLAYERS, true);
  if (Array.isArray(move)) {
    const { message, reason } = refusalOf(engine, move);
    throw new CardshedError("invalid-text", fault + message, { reason });
  }
  return rest.length === 0 ? move : fail("invalid-text", `${fault}${show(rest[0])} is one word too many`);
}
