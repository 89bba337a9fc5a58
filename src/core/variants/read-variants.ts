import { fail, shorten, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Variant } from "../api/variant";
import type { VariantText } from "../api/variant-text";
import type { Engine } from "../engine";
import { isRecord, readSafely } from "../validation/json";
import { withCheckedAnswer } from "./check-answers";
import { frozenJson } from "./data";
import { COMMON_HOOKS } from "./hooks";

const PLAIN_TEXT: readonly (keyof VariantText)[] = ["label", "description"];

const SENTENCES: readonly (keyof VariantText)[] = [
  "rule",
  "event",
  "status",
  "question",
  "choice",
  "explanation",
  "veto",
  "unsuited",
];

function checkKnown(given: object, path: string, known: readonly string[], kind: string): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined)
    fail("invalid-options", `${path}.${shorten(unknown)} is unknown: the ${kind} are ${known.join(", ")}`);
}

function copyText(text: unknown, path: string): object {
  if (!isRecord(text)) fail("invalid-options", `${path} must be an object, not ${show(text)}`);
  checkKnown(text, path, [...PLAIN_TEXT, ...SENTENCES], "fields");
  for (const [key, entry] of Object.entries(text)) {
    const isSentence = typeof entry === "function" && SENTENCES.includes(key as keyof VariantText);
    if (typeof (entry ?? "") !== "string" && !isSentence)
      fail("invalid-options", `${path}.${key} must be text, not ${show(entry)}`);
  }
  return Object.freeze({ ...text });
}

function copyVariant<G extends GameTypes>(engine: Engine<G>, input: unknown): Variant<G> {
  if (!isRecord(input))
    fail("invalid-options", `A variant must be an object with a name, not ${show(input)}`);
  const { name, game = engine.id, settings, text, ...rest } = input;
  if (typeof name !== "string" || name === "" || name === "__proto__")
    fail("invalid-options", `A variant's name must be some text, not ${show(name)}`);
  const path = shorten(name);
  if (game !== engine.id) fail("invalid-options", `${path}.game must be "${engine.id}", not ${show(game)}`);
  if (settings !== undefined && settings !== true && !isRecord(settings))
    fail("invalid-options", `${path}.settings must be an object or true, not ${show(settings)}`);

  const known = [...COMMON_HOOKS, ...engine.ownHooks];
  checkKnown(rest, path, known, "hooks");
  const hooks = known.flatMap((hook) => {
    const given = input[hook];
    if (given === undefined) return [];
    if (typeof given === "function") return [[hook, withCheckedAnswer(name, hook, given.bind(input))]];
    return fail("invalid-options", `${path}.${hook} must be a function, not ${show(given)}`);
  });
  return Object.freeze({
    name,
    settings: settings && frozenJson(settings, `${path}.settings`),
    text: text === undefined ? text : copyText(text, `${path}.text`),
    ...Object.fromEntries(hooks),
  });
}

/** Checks and copies a caller's variant. The hooks of the copy check their own answers. */
export function readVariant<G extends GameTypes>(engine: Engine<G>, input: unknown): Variant<G> {
  return readSafely("invalid-options", "A variant", () => copyVariant(engine, input));
}
