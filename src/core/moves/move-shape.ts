import { isCard } from "../../cards/card";
import { times } from "../../cards/lists";
import { CARD_LIMIT } from "../../cards/pack";
import { cardIn } from "../../cards/parse";
import { show } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes } from "../api/types";
import type { MoveFields } from "../engine";
import { isIndex } from "../seats";
import { type BareCheck, type BareRefusal, refuse } from "../text/refusal";
import { isRecord } from "../validation/json";

/** Whether a value can be a move's `choice`, and so one word of its text. */
export function isChoice(value: unknown): value is string {
  return typeof value === "string" && /^\S{1,40}$/.test(value);
}

/** Quotes a wrong value for a reason. The result has no English in it, so a translation can use it too. */
export function quote(value: unknown): string {
  if (value === undefined) return "";
  if (Array.isArray(value)) return "[…]";
  return Object(value) === value || typeof value === "symbol" ? "{…}" : show(value);
}

function checkCardField(type: string, field: string, value: unknown): Reason | undefined {
  if (isCard(value)) return undefined;
  const found = quote(value);
  const card = cardIn(value);
  return card ? { kind: "misspelt-card", card, found } : { kind: "not-a-card", type, field, found };
}

function checkField(
  type: string,
  field: string,
  kind: MoveFields[string],
  value: unknown,
): Reason | undefined {
  if (typeof kind === "object") {
    return kind.includes(value as string)
      ? undefined
      : { kind: "not-a-spot", field, spots: kind, found: quote(value) };
  }
  if (typeof kind === "number")
    return isIndex(value, kind) ? undefined : { kind: "not-a-slot", found: quote(value) };
  if (kind !== "cards") return checkCardField(type, field, value);
  if (!Array.isArray(value) || value.length >= CARD_LIMIT) return { kind: "not-a-card-list", type, field };
  if (value.length === 0) return { kind: "no-cards-named", type };
  const at = value.findIndex((card) => !isCard(card));
  return at < 0 ? undefined : checkCardField(type, field, value[at]);
}

/** A field's value, copied before it is checked so that a getter cannot change it afterwards. */
function copyOf(value: unknown): unknown {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (typeof value === "number") return value + 0;
  return Array.isArray(value) && value.length < CARD_LIMIT ? times(value.length, (i) => value[i]) : value;
}

function malformed(reason: Reason): BareRefusal {
  return refuse("malformed-move", reason);
}

function copyWellFormed(
  moveFields: Readonly<Record<string, MoveFields>>,
  input: unknown,
  players: number,
  withChoice: boolean,
): BareCheck<GameTypes> {
  if (!isRecord(input)) return malformed({ kind: "not-a-move", found: quote(input) });
  const { type, player } = input;
  if (typeof type !== "string" || !Object.hasOwn(moveFields, type)) {
    return malformed({ kind: "unknown-move", types: Object.keys(moveFields), found: quote(type) });
  }
  if (!isIndex(player, players)) return malformed({ kind: "no-such-seat", players, found: quote(player) });
  const move: Record<string, unknown> = { type, player: player + 0 };
  const fields = moveFields[type]!;
  for (const field in fields) {
    const kind = fields[field]!;
    const value = copyOf(input[field]);
    if (value === undefined && kind === "card?") continue;
    const reason = checkField(type, field, kind, value);
    if (reason) return malformed(reason);
    move[field] = value;
  }
  const choice = withChoice ? input.choice : undefined;
  if (isChoice(choice)) move.choice = choice;
  else if (choice !== undefined) return malformed({ kind: "not-a-choice", found: quote(choice) });
  return { ok: true, move: move as GameTypes["move"] };
}

/**
 * Copies any value as a well-formed move, or refuses it. It never throws. Fields that a move does not have
 * are dropped, and without `withChoice` so is `choice`.
 */
export function checkShape(
  moveFields: Readonly<Record<string, MoveFields>>,
  input: unknown,
  players: number,
  withChoice: boolean,
): BareCheck<GameTypes> {
  try {
    return copyWellFormed(moveFields, input, players, withChoice);
  } catch {
    return malformed({ kind: "unreadable-move" });
  }
}
