import type { ViewCard } from "../../cards/card";
import { failAt } from "../../errors";
import type { Message, Words } from "../api/messages";
import type { GameTypes, Refusal } from "../api/types";
import type { Engine } from "../engine";
import { checkSeat, MAX_PLAYERS } from "../seats";
import { readSafely } from "../validation/json";
import { COMMON_MESSAGES } from "./messages";
import type { BareRefusal } from "./refusal";
import { type NamedText, questionOf, type Translations, variantSentence } from "./variant-text";

/** How a caller wants seats, cards and spots to be written. */
interface Naming {
  /** The names by seat. Anything but a list is ignored, because `events.map(formatEvent)` passes an index. */
  readonly names?: unknown;
  /** Names a seat that `names` does not. */
  readonly seat?: ((seat: number) => string) | undefined;
  readonly card?: ((card: ViewCard) => string) | undefined;
  readonly spots?: Readonly<Record<string, string | undefined>> | undefined;
}

/** The {@link Words} that messages are written with. */
export function wordsFor({
  names,
  seat: unnamed = COMMON_MESSAGES.seat,
  card = String,
  spots,
}: Naming = {}): Words {
  const name = (seat: number): string =>
    (Array.isArray(names) && names[seat]) || unnamed(checkSeat(seat, MAX_PLAYERS, "event.player"));
  return {
    card: (one) => card(one),
    cards: (cards) => cards.map((one) => card(one)).join(" "),
    spot: (spot) => spots?.[spot] ?? spot,
    name,
    whom: (seat) => (name(seat) === "You" ? "you" : name(seat)),
  };
}

/** The sentence under `key` in some messages, or `undefined` if they have none. */
export function findSentence(
  messages: object | undefined,
  key: string,
  details: object,
  words: Words,
): string | undefined {
  if (!messages || !Object.hasOwn(messages, key)) return undefined;
  const message = (messages as Record<string, Message<object> | undefined>)[key];
  return typeof message === "function" ? message(details, words) : message;
}

/** A sentence of `describeRules`: its key in a catalogue, its English, and any details besides the rules. */
export type Sentence = readonly [key: string, english: string, details?: object];

/** A caller's catalogue. */
type Translated = object & { readonly variants?: Translations | undefined };

/**
 * The sentence for a reason or an event, whose kind or type is `key`. It comes from the variant that the reason or
 * event names, or else from the `translated` messages, or else from the `english` ones.
 */
export function sentenceFor(
  english: object,
  key: string,
  given: object,
  words: Words,
  variants: readonly NamedText[] = [],
  translated: Translated = {},
): string | undefined {
  const withDetails = (more?: object): string | undefined =>
    findSentence(translated, key, { ...given, ...more }, words) ??
    findSentence(english, key, { ...given, ...more }, words);
  const name: unknown = Reflect.get(given, key === "variant" ? "name" : "variant");
  if (typeof name !== "string") return withDetails();

  const variant = variants.find((known) => known.name === name) ?? { name };
  const own = (sentence: "event" | "explanation" | "veto" | "unsuited"): string | undefined =>
    variantSentence(variant, sentence, given, words, translated.variants);
  const label = translated.variants?.[name]?.label ?? variant.text?.label;
  switch (key) {
    case "variant":
      return ("moved" in given ? undefined : own("event")) ?? withDetails({ label });
    case "variant-explains":
      return own("explanation") ?? withDetails({ label });
    case "variant-veto":
    case "variant-unsuited":
      return withDetails({
        label,
        text: own(key === "variant-veto" ? "veto" : "unsuited") ?? Reflect.get(given, "text"),
      });
    case "choice-needed":
      return withDetails({
        label,
        ...questionOf(variant, Reflect.get(given, "choices"), words, translated.variants),
      });
    default:
      return withDetails({ label });
  }
}

/** Adds the English message to a refusal. */
export function withMessage(
  { messages }: { readonly messages: object },
  { code, reason }: BareRefusal,
  variants?: readonly NamedText[],
): Refusal {
  return {
    ok: false,
    code,
    message: sentenceFor(messages, reason.kind, reason, wordsFor(), variants)!,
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
  variants?: readonly NamedText[],
): string {
  return readSafely("invalid-options", "event", () => {
    checkEvent(engine.eventFields, event, "event");
    return sentenceFor(engine.messages, event.type, event, words, variants)!;
  });
}
