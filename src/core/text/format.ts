import type { ViewCard } from "../../cards/card";
import { CardshedError, fail } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { Message, Words } from "../api/messages";
import type { GameTypes, Refusal } from "../api/types";
import type { Engine, Objection } from "../engine";
import { checkSeat, MAX_PLAYERS } from "../seats";
import { reading } from "../validation/json";
import { COMMON_MESSAGES } from "./messages";

/** The {@link Words} for some names by seat. `unnamed` names the seats that have none. */
export function wordsFor(
  names?: unknown,
  card: (card: ViewCard) => string = String,
  unnamed: (seat: number) => string = COMMON_MESSAGES.seat,
): Words {
  return {
    card: (one) => card(one),
    cards: (cards) => cards.map((one) => card(one)).join(" "),
    // `events.map(formatEvent)` passes an index as the names.
    name: (seat) =>
      (Array.isArray(names) && names[seat]) || unnamed(checkSeat(seat, MAX_PLAYERS, "event.player")),
  };
}

/** The sentence under `key` in a catalogue, or `undefined` if it has none. */
export function say(messages: object, key: string, details: object, words: Words): string | undefined {
  if (key === "seat" || !Object.hasOwn(messages, key)) return undefined;
  const message = (messages as Record<string, Message<object> | undefined>)[key];
  return typeof message === "function" ? message(details, words) : message;
}

/** An objection with its English message. */
export function refusalOf<G extends GameTypes>(
  engine: Engine<G>,
  [code, reason]: Objection,
): Refusal & { readonly reason: Reason } {
  return { ok: false, code, message: say(engine.messages, reason.kind, reason, wordsFor())!, reason };
}

/** Throws a refusal. */
export function throwRefusal({ code, message, reason }: Refusal, prefix = ""): never {
  throw new CardshedError(code, prefix + message, { reason });
}

/** Wraps an event or a reason so that reading a missing field throws, and no sentence says "undefined". */
export function withFieldsRequired(details: object, name: string): object {
  return new Proxy(details as Record<string, unknown>, {
    get: (fields, key: string) =>
      fields[key] === undefined
        ? fail("invalid-options", `${name}.${key} is missing`, `${name}.${key}`)
        : fields[key],
    has: (fields, key: string) => fields[key] !== undefined,
  });
}

/** An English log line. */
export function formatEvent<G extends GameTypes>(engine: Engine<G>, event: unknown, words: Words): string {
  const line = reading("invalid-options", "event", () => {
    const whole = withFieldsRequired(event as object, "event") as G["event"];
    // The catalogue also has the kinds of reason, which alone have hyphens.
    return whole.type.includes("-") ? undefined : say(engine.messages, whole.type, whole, words);
  });
  return typeof line === "string" ? line : fail("invalid-options", `event is not an event of ${engine.id}`);
}
