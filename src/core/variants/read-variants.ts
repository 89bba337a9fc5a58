import { fail, shorten, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Variant } from "../api/variant";
import type { Engine } from "../engine";
import { isRecord, reading } from "../validation/json";

/** The names of the hooks. */
export const HOOKS = ["data", "fits", "plays", "choices", "allow", "afterMove", "points", "places"] as const;

function copyVariant<G extends GameTypes>(engine: Engine<G>, input: unknown): Variant<G> {
  if (!isRecord(input))
    fail("invalid-options", `A variant must be an object with a name, not ${show(input)}`);
  const { name } = input;
  if (typeof name !== "string" || name === "" || name === "__proto__") {
    fail("invalid-options", `A variant's name must be some text, not ${show(name)}`);
  }
  const known: readonly string[] = HOOKS.filter((hook) => hook !== "plays" || engine.extraPlays);
  const unknown = Object.keys(input).find((key) => key !== "name" && !known.includes(key));
  if (unknown !== undefined) {
    fail(
      "invalid-options",
      `${shorten(name)}.${shorten(unknown)} is unknown: the hooks are ${known.join(", ")}`,
    );
  }
  const hooks = known.map((hook) => {
    const given = input[hook];
    if (given === undefined || typeof given === "function") return [hook, given?.bind(input)];
    return fail("invalid-options", `${shorten(name)}.${hook} must be a function, not ${show(given)}`);
  });
  return Object.freeze({ name, ...Object.fromEntries(hooks) });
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
