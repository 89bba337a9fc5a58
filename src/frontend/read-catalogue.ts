import type { GameTypes } from "../core/api/types";
import { optionsCheck } from "../core/validation/arguments";
import { isRecord } from "../core/validation/json";
import { type Schema, when } from "../core/validation/schema";
import type { Catalogue } from "./catalogue";

/** The parts of a catalogue that hold further entries, and the most levels that each has. */
const PARTS: Readonly<Record<string, number>> = {
  options: 3,
  groups: 1,
  ranks: 1,
  presets: 2,
  rules: 1,
  problems: 1,
  variants: 5,
  match: 3,
  spots: 1,
  moves: 1,
  view: 1,
  why: 1,
  commands: 1,
};

function isWords(value: unknown, levels: number): boolean {
  if (isRecord(value)) return levels > 0 && Object.values(value).every((entry) => isWords(entry, levels - 1));
  return ["string", "function", "undefined"].includes(typeof value);
}

function isEntry([key, entry]: [string, unknown]): boolean {
  if (entry === undefined) return true;
  if (Object.hasOwn(PARTS, key)) return isWords(entry, PARTS[key]!);
  return ["seat", "card", "cardName"].includes(key) ? typeof entry === "function" : isWords(entry, 0);
}

/** The schema of a catalogue. */
export function aCatalogue(): Schema<unknown> {
  return when(
    (value) => isRecord(value) && Object.entries(value).every(isEntry),
    "an object of sentences, or of functions that write them",
  );
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ messages: aCatalogue() }));

/** The catalogue in a function's last argument. */
export function catalogueIn<G extends GameTypes>(options: unknown = {}): Catalogue<G> {
  checkOptions(options);
  return (options as { readonly messages?: Catalogue<G> }).messages ?? {};
}
