import { isCard } from "../../cards/card";
import { CARD_LIMIT } from "../../cards/pack";
import { cardIn } from "../../cards/parse";
import { show } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes } from "../api/types";
import type { Engine, MoveFields, Objection } from "../engine";
import { isIndex } from "../seats";
import { isRecord } from "../validation/json";

/** Whether a value can be a move's `choice`, and so one word of its text. */
export function isChoice(value: unknown): value is string {
  return typeof value === "string" && /^\S{1,40}$/.test(value);
}

function cardFault(type: string, field: string, value: unknown): Reason | undefined {
  if (isCard(value)) return undefined;
  const found = show(value);
  const card = typeof value === "string" && value.length < 40 && cardIn(value);
  return card ? { kind: "misspelt-card", card, found } : { kind: "not-a-card", type, field, found };
}

function fieldFault(
  type: string,
  field: string,
  kind: MoveFields[string],
  value: unknown,
): Reason | undefined {
  if (typeof kind === "object") {
    return kind.includes(value as string)
      ? undefined
      : { kind: "not-a-spot", field, spots: kind, found: show(value) };
  }
  if (typeof kind === "number")
    return isIndex(value, kind) ? undefined : { kind: "not-a-slot", found: show(value) };
  if (kind !== "cards") return cardFault(type, field, value);
  if (!Array.isArray(value) || value.length >= CARD_LIMIT) return { kind: "not-a-card-list", type, field };
  if (value.length === 0) return { kind: "no-cards-named", type };
  const at = value.findIndex((card) => !isCard(card));
  return at < 0 ? undefined : cardFault(type, field, value[at]);
}

/** A field's value, copied before it is checked so that a getter cannot change it afterwards. */
function copyOf(value: unknown): unknown {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (typeof value === "number") return value + 0;
  if (!Array.isArray(value) || value.length >= CARD_LIMIT) return value;
  const items: unknown[] = [];
  for (let i = 0; i < value.length; i++) items.push(value[i]);
  return items;
}

function malformed(reason: Reason): Objection {
  return ["malformed-move", reason];
}

function read<G extends GameTypes>(
  { moveFields }: Engine<G>,
  input: unknown,
  players: number,
  withChoice: boolean,
): G["move"] | Objection {
  if (!isRecord(input)) return malformed({ kind: "not-a-move", found: show(input) });
  const { type, player } = input;
  if (typeof type !== "string" || !Object.hasOwn(moveFields, type)) {
    return malformed({ kind: "unknown-move", types: Object.keys(moveFields), found: show(type) });
  }
  if (!isIndex(player, players)) return malformed({ kind: "no-such-seat", players, found: show(player) });
  const move: Record<string, unknown> = { type, player: player + 0 };
  const fields = moveFields[type]!;
  for (const field in fields) {
    const kind = fields[field]!;
    const value = copyOf(input[field]);
    if (value === undefined && kind === "card?") continue;
    const fault = fieldFault(type, field, kind, value);
    if (fault) return malformed(fault);
    move[field] = value;
  }
  const choice = withChoice ? input.choice : undefined;
  if (isChoice(choice)) move.choice = choice;
  else if (choice !== undefined) return malformed({ kind: "not-a-choice", found: show(choice) });
  return move as G["move"];
}

/**
 * Copies any value as a well-formed move, or objects to it. It never throws. Fields that a move does not have
 * are dropped, and without `withChoice` so is `choice`.
 */
export function readMove<G extends GameTypes>(
  engine: Engine<G>,
  input: unknown,
  players: number,
  withChoice: boolean,
): G["move"] | Objection {
  try {
    return read(engine, input, players, withChoice);
  } catch {
    return malformed({ kind: "unreadable-move" });
  }
}
