import * as v from "valibot";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import type { Variant } from "../core/api/variant";
import { partsOf } from "../core/parts";
import { optionsCheck } from "../core/validation/arguments";
import { copyJson, pathOf } from "../core/validation/json";
import { fields, reader } from "../core/validation/schema";
import { fail } from "../errors";
import type { TranslationOptions } from "../frontend/catalogue";
import { translateProblems } from "../frontend/issues";
import { aCatalogue } from "../frontend/read-catalogue";
import { availableFor, makeVariant, type OwnVariants, ownSchema } from "./choose";
import { conflictsIn } from "./conflicts";
import { type ChosenVariants, shippedWith } from "./shipped";

/** Checks the last argument of a function that takes `messages` and `own`. */
export const checkVariantOptions: (options: unknown) => void = /* @__PURE__ */ optionsCheck(() => ({
  messages: aCatalogue(),
  own: ownSchema(),
}));

/** Puts the shipped variants into their fixed order, even if they were chosen in several calls. Others stay in place. */
function inOrder<G extends GameTypes>(id: G["state"]["game"], variants: readonly Variant<G>[]): Variant<G>[] {
  const order = Object.keys(shippedWith(id));
  const ships = ({ name, settings }: Variant<G>): boolean => order.includes(name) && settings !== undefined;
  const sorted = variants
    .filter(ships)
    .sort((one, other) => order.indexOf(one.name) - order.indexOf(other.name));
  return variants.map((variant) => (ships(variant) ? sorted.shift()! : variant));
}

/**
 * Returns the game with some variants switched on. `true` takes a variant's default settings, and `false` leaves it
 * out. The order of the keys does not matter. It throws `invalid-options`, with a `path` such as
 * `variants.attack.rank`, for a wrong name or setting, or for two variants that contradict each other. To check
 * what a player chose without throwing, use `checkSetup`.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { gameWith } from "cardshed/variants";
 *
 * const game = gameWith(palace, { attack: { victim: "chosen" }, runs: true });
 * game.deal({ players: 4, rules: { jokers: 2 } });
 * ```
 */
export function gameWith<G extends GameTypes>(
  game: Game<G>,
  chosen: ChosenVariants<NoInfer<G>>,
  options?: TranslationOptions<NoInfer<G>>,
): Game<G>;
/** With `own`, your own variants can be switched on by name too. Their hooks run after those of the shipped ones. */
export function gameWith<G extends GameTypes>(
  game: Game<G>,
  chosen: ChosenVariants<NoInfer<G>> & { readonly [name: string]: unknown },
  options: TranslationOptions<NoInfer<G>> & OwnVariants,
): Game<G>;
export function gameWith<G extends GameTypes>(
  game: Game<G>,
  chosen: unknown,
  options: TranslationOptions<G> & OwnVariants = {},
): Game<G> {
  const { engine, hooks, withOnly } = partsOf(game);
  checkVariantOptions(options);
  const available = [...availableFor<G>(engine.id, options)];
  const read = reader(() =>
    fields<Record<string, unknown>>(
      Object.fromEntries(available.map(([name]) => [name, v.optional(v.unknown(), false)])),
    ),
  );
  const given = read(copyJson(chosen, "invalid-options", "variants"), "invalid-options", "variants");
  const added = available
    .filter(([name]) => given[name] !== false)
    .map(([name, variant]) =>
      makeVariant(engine, name, variant, given[name], "invalid-options", pathOf("variants", [name])),
    );
  if (added.length === 0) return game;

  const all = [...hooks.variants, ...added];
  const { messages = {} } = options;
  const [conflict] = translateProblems(
    conflictsIn(engine.id, all, "variants", options.messages?.variants),
    messages,
  );
  return conflict
    ? fail("invalid-options", conflict.message, conflict.path)
    : withOnly(inOrder(engine.id, all));
}
