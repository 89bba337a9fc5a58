// A game carries its engine, so that a helper which takes a game does not bring the other game's rules into a bundle.
import { fail } from "../errors";
import type { Game } from "./api/game";
import type { GameTypes } from "./api/types";
import type { Variant } from "./api/variant";
import type { Engine } from "./engine";
import type { Reducer } from "./moves/apply";
import type { Legality } from "./moves/legality";
import type { StateReader } from "./read-state";
import { readSafely } from "./validation/json";
import type { Hooks } from "./variants/hooks";

/** What a game is made of. */
export interface Parts<G extends GameTypes> {
  readonly engine: Engine<G>;
  readonly hooks: Hooks<G>;
  readonly read: StateReader<G>;
  readonly legality: Legality<G>;
  readonly reducer: Reducer<G>;
  /** This game with only these variants, which `readVariant` has checked. */
  readonly withOnly: (variants: readonly Variant<G>[]) => Game<G>;
}

/** The key of a game's {@link Parts}. It is in the global registry, so that ESM and CommonJS copies agree. */
export const PARTS: symbol = /* @__PURE__ */ Symbol.for("cardshed.parts");

/** The parts of a game, or `invalid-options` if it is not one. */
export function partsOf<G extends GameTypes>(game: Game<G>): Parts<G> {
  return (
    readSafely("invalid-options", "game", () => Reflect.get(Object(game), PARTS)) ??
    fail("invalid-options", "game must be palace, kingsCorner or the result of their withVariants", "game")
  );
}
