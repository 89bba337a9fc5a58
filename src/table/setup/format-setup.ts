import * as v from "valibot";
import { partsOf } from "../../core/parts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../core/seats";
import { copyJson, isRecord } from "../../core/validation/json";
import { schemaOf } from "../../core/validation/options";
import { fields, type Reader, reader, someFields, text, when, whole } from "../../core/validation/schema";
import { findGame } from "../../frontend/any-game";
import { matchOptions, shortForm } from "./fields";
import { writeSetup } from "./text";
import type { SetupInput } from "./types";

const readInput: Reader<SetupInput> = /* @__PURE__ */ reader(() => {
  const match = Object.entries(matchOptions(MAX_PLAYERS)).map(([name, option]) => [name, schemaOf(option)]);
  return fields<SetupInput>({
    game: text(),
    players: whole(MIN_PLAYERS, MAX_PLAYERS),
    rules: v.optional(when<object>(isRecord, "an object")),
    variants: v.optional(when<object>(isRecord, "an object")),
    match: v.optional(someFields<object>(Object.fromEntries(match))),
  });
});

/**
 * Writes a setup as short text that is safe in a URL, and that {@link checkSetup} reads back. The text names only what
 * differs from the defaults. It is a stored format, so later releases read it too. A field with a value that it cannot
 * take throws `invalid-options`.
 *
 * @example
 * ```ts
 * import { formatSetup } from "cardshed/table";
 *
 * formatSetup({
 *   game: "palace",
 *   players: 4,
 *   rules: { jokers: 2 },
 *   variants: { attack: true },
 * });
 * // palace_players.4_jokers.2_with.attack
 * ```
 */
export function formatSetup(setup: SetupInput): string {
  const input = readInput(copyJson(setup, "invalid-options", "setup"), "invalid-options", "setup");
  const { engine } = partsOf(findGame(input.game, "invalid-options", "setup.game"));
  return writeSetup(shortForm(engine, input));
}
