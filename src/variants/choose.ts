// Turns the name of a variant, and any settings, into a variant that a game can take.
import type { GameTypes } from "../core/api/types";
import type { Variant, VariantOf } from "../core/api/variant";
import type { Settings } from "../core/api/variant-text";
import type { Engine } from "../core/engine";
import { isRecord, isSameJson, readSafely } from "../core/validation/json";
import { optionEntries } from "../core/validation/options";
import { fields, reader, type Schema, when } from "../core/validation/schema";
import { readVariant } from "../core/variants/read-variants";
import { type ErrorCode, failAt, show } from "../errors";
import type { KingsCorner } from "../kings-corner/types";
import type { Palace } from "../palace/types";
import type { Shipped } from "./define";
import { shippedWith } from "./shipped";

/** The last argument of the functions that find variants by name. */
export interface OwnVariants {
  /**
   * Your own variants, which can then be switched on by name like the shipped ones. A variant whose `game` is another
   * game's `id` is left out.
   */
  readonly own?: readonly (VariantOf<Palace, unknown> | VariantOf<KingsCorner, unknown>)[] | undefined;
}

/** The schema of `own`. Each variant is checked in full when it is used. */
export function ownSchema(): Schema<unknown> {
  const isNamed = (variant: unknown): boolean => isRecord(variant) && typeof variant.name === "string";
  return when((own) => Array.isArray(own) && [...own].every(isNamed), "a list of variants");
}

/** The variants that can be switched on for a game, by name, in the order that their hooks run. */
export function availableFor<G extends GameTypes>(
  id: G["state"]["game"],
  { own = [] }: OwnVariants,
): Map<string, Shipped<G, Settings> | Variant<G>> {
  const forGame = readSafely("invalid-options", "own", () => own.filter(({ game = id }) => game === id));
  const custom = forGame.map((variant) => [variant.name, variant as unknown as Variant<G>] as const);
  return new Map<string, Shipped<G, Settings> | Variant<G>>([
    ...Object.entries(shippedWith<G>(id)),
    ...custom,
  ]);
}

/** Whether an available variant is a shipped one, and not one of the caller's own. */
export function isShipped<G extends GameTypes>(
  variant: Shipped<G, Settings> | Variant<G>,
): variant is Shipped<G, Settings> {
  return "create" in variant;
}

/** All of a shipped variant's settings, with the defaults filled in and lists in order. */
export function readSettings<G extends GameTypes>(
  { settings: specs = {} }: Shipped<G, Settings>,
  given: unknown,
  code: ErrorCode,
  path: string,
): Settings {
  if (given !== true && !isRecord(given))
    failAt(code, path, `must be true, false or an object of settings, not ${show(given)}`);
  const read = reader(() => fields<Settings>(optionEntries<Settings>(specs, false)));
  const settings = Object.entries(read(given === true ? {} : given, code, path)).map(([name, value]) => {
    const spec = specs[name]!;
    return [
      name,
      spec.type === "ranks" ? spec.values.filter((rank) => (value as string[]).includes(rank)) : value,
    ];
  });
  return Object.fromEntries(settings);
}

/** Whether `given` switches on a custom variant. Its settings are fixed, so they may be repeated but not changed. */
export function switchesOn({ settings }: { readonly settings?: Settings | true }, given: unknown): boolean {
  return given === true || isSameJson(given, {}) || isSameJson(given, settings);
}

/** A checked variant, made from what was `given` for it at `path`: `true`, or its settings. */
export function makeVariant<G extends GameTypes>(
  engine: Engine<G>,
  name: string,
  available: Shipped<G, Settings> | Variant<G>,
  given: unknown,
  code: ErrorCode,
  path: string,
): Variant<G> {
  if (!isShipped(available)) {
    if (!switchesOn(available, given)) failAt(code, path, "must be true or false, as its settings are fixed");
    return readVariant(engine, available);
  }
  const settings = readSettings(available, given, code, path);
  const hooks = available.create(settings);
  // A setting that a later release added is stored only if it is not the default, so that older states still match.
  const stored = Object.entries(settings).filter(([key, value]) => {
    const spec = available.settings![key]!;
    return !spec.added || value !== spec.default;
  });
  return readVariant(engine, {
    suitsMatter: () => false,
    ...hooks,
    name,
    settings: stored.length > 0 ? Object.fromEntries(stored) : true,
    text: { label: available.label, description: available.description, ...hooks.text },
  });
}
