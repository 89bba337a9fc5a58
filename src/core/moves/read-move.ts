import { isCard } from "../../cards/card";
import { type MoveErrorCode, show } from "../../errors";
import type { GameTypes, MoveCheck, Refusal } from "../api/types";
import type { Engine, MoveFields } from "../engine";
import { isIndex } from "../seats";
import { isRecord } from "../validation/json";

/** More cards than any pack holds. */
const TOO_MANY_CARDS = 200;

/** A {@link Refusal}. */
export function refuse(code: MoveErrorCode, message: string): Refusal {
  return { ok: false, code, message };
}

/** A clean copy of a field, or `undefined` if it is not of its kind. */
function readField(kind: MoveFields[string], value: unknown): unknown {
  if (typeof kind === "object") return kind.includes(value as string) ? value : undefined;
  if (typeof kind === "number") return isIndex(value, kind) ? value + 0 : undefined;
  if (kind !== "cards") return isCard(value) ? value : undefined;
  if (!Array.isArray(value) || value.length >= TOO_MANY_CARDS) return undefined;
  const cards: unknown[] = [];
  for (let i = 0; i < value.length; i++) cards.push(value[i]);
  return cards.length > 0 && cards.every(isCard) ? cards : undefined;
}

function wanted(kind: MoveFields[string]): string {
  if (typeof kind === "object") return `one of ${kind.join(", ")}`;
  if (typeof kind === "number") return `a number from 0 to ${kind - 1}`;
  return kind === "cards" ? "a list of one or more cards such as 7H" : "a card such as 7H";
}

function read<G extends GameTypes>(engine: Engine<G>, input: unknown, players: number): G["move"] | string {
  if (!isRecord(input)) return `A move is an object with a type and a player, not ${show(input)}`;
  const { type, player } = input;
  if (typeof type !== "string" || !Object.hasOwn(engine.moveFields, type)) {
    return `A move must be one of ${Object.keys(engine.moveFields).join(", ")}, not ${show(type)}`;
  }
  if (!isIndex(player, players)) return `player must be a seat from 0 to ${players - 1}, not ${show(player)}`;
  const move: Record<string, unknown> = { type, player: player + 0 };
  const fields = engine.moveFields[type]!;
  for (const field in fields) {
    const kind = fields[field]!;
    const given = input[field];
    if (given === undefined && kind === "card?") continue;
    move[field] = readField(kind, given);
    if (move[field] === undefined) {
      if (kind === "cards" && Array.isArray(given) && given.length === 0)
        return `Choose the cards to ${type}`;
      return `${type} needs ${field} to be ${wanted(kind)}${Array.isArray(given) ? "" : `, not ${show(given)}`}`;
    }
  }
  return move as G["move"];
}

/** Copies any value as a well-formed move, or refuses it as `malformed-move`. It never throws. */
export function readMove<G extends GameTypes>(
  engine: Engine<G>,
  input: unknown,
  players: number,
): MoveCheck<G> {
  try {
    const move = read(engine, input, players);
    return typeof move === "string" ? refuse("malformed-move", move) : { ok: true, move };
  } catch {
    return refuse("malformed-move", "The move could not be read");
  }
}
