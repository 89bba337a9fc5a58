import type { ViewCard } from "../../cards/card";
import { failAt } from "../../errors";
import type { Message, Words } from "../api/messages";
import type { GameTypes, Refusal } from "../api/types";
import type { Engine } from "../engine";
import { checkSeat, MAX_PLAYERS } from "../seats";
import { reading } from "../validation/json";
import { COMMON_MESSAGES } from "./messages";
import type { UnwordedRefusal } from "./refusal";
import { labelOf, type Speaker, type Translations, variantSays } from "./variant-text";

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

/** A sentence of `describeRules`: its key in a catalogue, its English, and any details beside the rules. */
export type Sentence = readonly [key: string, english: string, details?: object];

/** Some translated messages. */
type Translated = object & { readonly variants?: Translations | undefined };

/** The sentence for a reason or an event, in the words of the variant that it names, a catalogue or English. */
export function sentenceFor<G extends GameTypes>(
  engine: Engine<G>,
  key: string,
  given: object,
  words: Words,
  variants: readonly Speaker[] = [],
  translated: Translated = {},
): string | undefined {
  const inCatalogue = (details: object): string | undefined =>
    say(translated, key, details, words) ?? say(engine.messages, key, details, words);
  const name: unknown = Reflect.get(given, key === "variant" ? "name" : "variant");
  if (typeof name !== "string") return inCatalogue(given);

  const variant = variants.find((known) => known.name === name) ?? { name };
  const says = (sentence: "event" | "veto"): string | undefined =>
    variantSays(variant, sentence, given, words, translated.variants);
  const label = labelOf(variant, translated.variants);
  const line = key === "variant" && !("moved" in given) ? says("event") : undefined;
  const text = key === "variant-veto" ? says("veto") : undefined;
  return line ?? inCatalogue({ ...given, ...(label && { label }), ...(text && { text }) });
}

/** A refusal with its English message. */
export function worded<G extends GameTypes>(
  engine: Engine<G>,
  { code, reason }: UnwordedRefusal,
  variants?: readonly Speaker[],
): Required<Refusal> {
  return {
    ok: false,
    code,
    message: sentenceFor(engine, reason.kind, reason, wordsFor(), variants)!,
    reason,
  };
}

/** Throws `invalid-options` unless an event, which `path` names, has a known type and that type's fields. */
export function checkEvent(
  fields: Readonly<Record<string, readonly string[]>>,
  event: { readonly type?: unknown },
  path: string,
): void {
  const type = String(event.type);
  if (!Object.hasOwn(fields, type)) failAt("invalid-options", path, "is not an event of this game");
  const missing = fields[type]!.find((field) => Reflect.get(event, field) === undefined);
  if (missing) failAt("invalid-options", `${path}.${missing}`, "is missing");
}

/** An English log line. */
export function formatEvent<G extends GameTypes>(
  engine: Engine<G>,
  event: G["event"],
  words: Words,
  variants?: readonly Speaker[],
): string {
  return reading("invalid-options", "event", () => {
    checkEvent(engine.eventFields, event, "event");
    return sentenceFor(engine, event.type, event, words, variants)!;
  });
}
