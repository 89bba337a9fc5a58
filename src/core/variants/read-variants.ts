import { fail, shorten, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Variant } from "../api/variant";
import type { Engine } from "../engine";
import { isRecord, reading } from "../validation/json";
import { frozenJson } from "./data";

const PALACE_HOOKS = ["countsAs", "plays", "outOfTurn", "mayPickUp", "starter"] as const;
const COMMON_HOOKS = [
  "suits",
  "data",
  "isData",
  "fits",
  "hasEffect",
  "takesOver",
  "choices",
  "allow",
  "afterMove",
  "afterDraw",
  "onResign",
  "points",
  "places",
] as const;

/** The name of a hook. */
export type HookName = (typeof COMMON_HOOKS | typeof PALACE_HOOKS)[number];

const SENTENCES: readonly string[] = ["label", "rule", "event", "question", "choice", "veto", "unsuited"];

/** Throws unless each field of a variant's `path` is `known`. */
function checkKnown(given: object, path: string, known: readonly string[], kind: string): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined)
    fail("invalid-options", `${path}.${shorten(unknown)} is unknown: the ${kind} are ${known.join(", ")}`);
}

function copyText(text: unknown, path: string): object {
  if (!isRecord(text)) fail("invalid-options", `${path} must be an object, not ${show(text)}`);
  checkKnown(text, path, SENTENCES, "fields");
  for (const [key, entry] of Object.entries(text)) {
    if (typeof (entry ?? "") !== "string" && (key === "label" || typeof entry !== "function"))
      fail("invalid-options", `${path}.${key} must be text, not ${show(entry)}`);
  }
  return Object.freeze({ ...text });
}

function copyVariant<G extends GameTypes>(engine: Engine<G>, input: unknown): Variant<G> {
  if (!isRecord(input))
    fail("invalid-options", `A variant must be an object with a name, not ${show(input)}`);
  const { name, settings, text, ...rest } = input;
  if (typeof name !== "string" || name === "" || name === "__proto__") {
    fail("invalid-options", `A variant's name must be some text, not ${show(name)}`);
  }
  const path = shorten(name);
  const known = engine.extraPlays ? [...COMMON_HOOKS, ...PALACE_HOOKS] : COMMON_HOOKS;
  checkKnown(rest, path, known, "hooks");
  const hooks = known.map((hook) => {
    const given = input[hook];
    if (given === undefined || typeof given === "function") return [hook, given?.bind(input)];
    return fail("invalid-options", `${path}.${hook} must be a function, not ${show(given)}`);
  });
  if (settings !== undefined && settings !== true && !isRecord(settings))
    fail("invalid-options", `${path}.settings must be an object or true, not ${show(settings)}`);
  return Object.freeze({
    name,
    settings: settings && frozenJson(settings, `${path}.settings`),
    text: text === undefined ? text : copyText(text, `${path}.text`),
    ...Object.fromEntries(hooks),
  });
}

/** Checks and copies what was passed to `withVariants`. */
export function readVariants<G extends GameTypes>(
  engine: Engine<G>,
  inputs: readonly unknown[],
): Variant<G>[] {
  const variants = inputs.map((input) =>
    reading("invalid-options", "A variant", () => copyVariant(engine, input)),
  );
  const twice = variants.find(({ name }, i) => variants.findIndex((other) => other.name === name) < i);
  return twice ? fail("invalid-options", `Two variants have the name ${show(twice.name)}`) : variants;
}
