import { checkText, wordsOf } from "../../cards/parse";
import { CardshedError, show } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes } from "../api/types";
import type { Engine } from "../engine";
import { checkSeat, MAX_PLAYERS } from "../seats";
import { withMessage } from "../text/format";
import { refuse, throwRefusal } from "../text/refusal";
import { checkShape, quote } from "./move-shape";
import { isResignation, RESIGN_FIELDS } from "./resign";

/** The words that people put before a spot, by the field that it fills. */
const PREPOSITIONS: Readonly<Record<string, readonly string[]>> = {
  from: ["FROM"],
  to: ["TO", "ON", "ONTO", "AT"],
};

/** A copy of any value as a well-formed move or resignation, whatever the position. Anything else is thrown. */
export function checkEntry<G extends GameTypes>(engine: Engine<G>, input: unknown): G["move"] {
  const shaped = checkShape(
    { ...engine.moveFields, ...RESIGN_FIELDS },
    input,
    MAX_PLAYERS,
    !isResignation(input),
  );
  return shaped.ok ? shaped.move : throwRefusal(withMessage(engine, shaped));
}

/** A move or a resignation as text: its type, and then its fields. */
export function formatMove<G extends GameTypes>(engine: Engine<G>, input: unknown): string {
  const { player: _, choice, ...fields } = checkEntry(engine, input);
  return [...Object.values(fields), choice === undefined ? [] : ["choose", choice]].flat().join(" ");
}

/** The move or resignation that some text names. */
export function parseMove<G extends GameTypes>(engine: Engine<G>, text: string, seat: number): G["move"] {
  // A choice is a variant's own word, so it keeps its case and is never read as a card.
  const [, plain = text, choice] = /^(.*?)[\s,]choose\s+(\S+)\s*$/is.exec(checkText(text)) ?? [];
  const words = wordsOf(plain);
  const player = checkSeat(seat, MAX_PLAYERS, "seat");
  const moveFields = { ...engine.moveFields, ...RESIGN_FIELDS };
  const types = Object.keys(moveFields);
  const notAMove = (reason: Reason): never => {
    const { message } = withMessage(engine, refuse("malformed-move", reason));
    throw new CardshedError("invalid-text", `${show(text)} is not a move: ${message}`, { reason });
  };
  // People write "pickUp" as "pick up" too.
  const named = (count: number): string | undefined =>
    types.find((type) => type.toUpperCase() === words.slice(0, count).join(""));
  const length = named(2) ? 2 : 1;
  const type = named(length) ?? notAMove({ kind: "unknown-move", types, found: quote(words[0]) });
  const rest = words.slice(length);
  const fields: Record<string, unknown> = { type, player, choice };
  for (const [field, kind] of Object.entries(moveFields[type]!)) {
    if (PREPOSITIONS[field]?.includes(rest[0]!)) rest.shift();
    const value = kind === "cards" ? rest.splice(0) : rest.shift();
    fields[field] = typeof kind === "number" && /^\d+$/.test(String(value)) ? Number(value) : value;
  }
  const read = checkShape(moveFields, fields, MAX_PLAYERS, type !== "resign");
  if (!read.ok) return notAMove(read.reason);
  return rest.length === 0 ? read.move : notAMove({ kind: "not-a-move", found: quote(rest[0]), extra: true });
}
