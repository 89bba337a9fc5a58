// Checks of the arguments that top-level helpers, bots and `checkGame` take.
import * as v from "valibot";
import { isSeed, type Seed } from "../../cards/seed";
import { fail } from "../../errors";
import type { Game } from "../api/game";
import type { GameTypes } from "../api/types";
import { partsOf } from "../parts";
import { readSafely } from "./json";
import { fields, reader, type Schema, when } from "./schema";

/** Throws `invalid-options` unless something holds. */
export function checkThat(holds: boolean, message: string, path?: string): asserts holds {
  if (!holds) fail("invalid-options", message, path);
}

/** Checks that a value is a game. */
export function checkIsGame<G extends GameTypes>(game: Game<G>): void {
  partsOf(game);
}

/** A function. */
export function aFunction(): Schema<unknown> {
  return v.function("a function");
}

/** A seed. */
export function aSeed(): Schema<Seed> {
  return when(isSeed, "a string or a finite number");
}

/** Anything, for a field that is checked where it is used. */
export function anything(): Schema<unknown> {
  return v.unknown();
}

/** A finite number above `low`, and below `high` if that is given. */
export function aNumberAbove(low: number, high?: number): Schema<number> {
  return when(
    (value) => Number.isFinite(value) && (value as number) > low && (value as number) < (high ?? Infinity),
    high === undefined ? `a number above ${low}` : `a number between ${low} and ${high}`,
  );
}

/** A check of an `options` argument that has these fields and no others. Only the `required` must be there. */
export function optionsCheck(
  build: () => Readonly<Record<string, Schema<unknown>>>,
  required: readonly string[] = [],
): (options: unknown) => void {
  const read = reader(() => {
    const entries = Object.entries(build()).map(([name, schema]) => [
      name,
      required.includes(name) ? schema : v.optional(schema),
    ]);
    return fields(Object.fromEntries(entries));
  });
  return (options) =>
    void readSafely("invalid-options", "options", () => read(options, "invalid-options", "options"));
}
