import type { Game } from "../core/api/game";
import type { GameId } from "../core/api/types";
import type { Settings } from "../core/api/variant-text";
import { partsOf } from "../core/parts";
import { gameOf } from "../core/read-state";
import { optionsCheck } from "../core/validation/arguments";
import { copyJson, isRecord, pathOf, readSafely } from "../core/validation/json";
import { listOf, type Reader, reader, text } from "../core/validation/schema";
import { fail, failAt, show } from "../errors";
import { type AnyGame, findGame } from "../frontend/any-game";
import type { KingsCorner } from "../kings-corner/types";
import type { Palace } from "../palace/types";
import { availableFor, isShipped, makeVariant, type OwnVariants, ownSchema } from "./choose";
import { conflictsIn } from "./conflicts";
import { gameWith } from "./game-with";

/** The types of the game that a state, a view or a setup belongs to. */
export type GameOf<S extends { readonly game: GameId }> = {
  readonly palace: Palace;
  readonly "kings-corner": KingsCorner;
}[S["game"]];

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ own: ownSchema() }));

const readNames: Reader<readonly string[]> = /* @__PURE__ */ reader(() => listOf(text()));

const SETTINGS = "state.variantSettings";

function withStoredVariants(game: AnyGame, stored: Settings, options: OwnVariants): AnyGame {
  const { variants, variantSettings = {} } = stored;
  if (!isRecord(variantSettings))
    failAt("invalid-state", SETTINGS, `must be an object, not ${show(variantSettings)}`);
  const names = new Set(readNames(variants, "invalid-state", "state.variants"));
  if (names.size === 0) return game;

  const { engine, withOnly } = partsOf(game);
  const available = availableFor<Palace | KingsCorner>(game.id, options);
  const made = [...names].map((name) => {
    const variant = available.get(name);
    // A shipped variant always stores its settings, so without them the name is that of a custom variant.
    if (variant === undefined || (isShipped(variant) && !Object.hasOwn(variantSettings, name)))
      fail(
        "variant-mismatch",
        `The state's variant ${show(name)} is not a shipped one: pass it to gameFor in own`,
      );
    const settings = isShipped(variant) ? variantSettings[name] : true;
    return makeVariant(engine, name, variant, settings, "invalid-state", pathOf(SETTINGS, [name]));
  });
  const [conflict] = conflictsIn(game.id, made, SETTINGS);
  return conflict ? fail("invalid-state", conflict.message, conflict.path) : withOnly(made);
}

/**
 * Returns the game that a state, a view or a setup belongs to, with its variants and their settings. If a state has a
 * variant that is neither shipped nor listed in `own`, it throws `variant-mismatch`.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { gameFor, gameWith } from "cardshed/variants";
 *
 * const saved = JSON.parse(
 *   JSON.stringify(gameWith(palace, { runs: true }).deal({ players: 2 })),
 * );
 * console.log(gameFor(saved).legalMoves(saved).length);
 * ```
 */
export function gameFor<S extends { readonly game: GameId }>(
  stateViewOrSetup: S,
  options?: OwnVariants,
): Game<GameOf<S>>;
/** Returns the game for parsed JSON, which may belong to either game. */
export function gameFor(stateViewOrSetup: unknown, options?: OwnVariants): Game<Palace | KingsCorner>;
export function gameFor(given: unknown, options: OwnVariants = {}): AnyGame {
  const game = findGame(gameOf(given), "invalid-state", "state.game");
  checkOptions(options);
  const stored = readSafely("invalid-state", "state", () => {
    const { format, variants, variantSettings } = given as Settings;
    return copyJson({ format, variants, variantSettings }, "invalid-state", "state") as Settings;
  });
  const isSetup = stored.format === undefined && !Array.isArray(stored.variants);
  return isSetup
    ? gameWith(game, (stored.variants ?? {}) as Settings, options)
    : withStoredVariants(game, stored, options);
}
