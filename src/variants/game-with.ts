import * as v from "valibot";
import { rankName } from "../cards/text";
import { partsOf } from "../core/parts";
import { gameOf } from "../core/read-state";
import { say, wordsFor } from "../core/text/format";
import { labelOf } from "../core/text/variant-text";
import { copyJson, isRecord, pathOf, reading } from "../core/validation/json";
import { type Option, optionEntries } from "../core/validation/options";
import { fields, listOf, reader, text } from "../core/validation/schema";
import { type ErrorCode, fail, failAt, show } from "../errors";
import { findGame } from "../frontend/any-game";
import { catalogueIn } from "../frontend/read-catalogue";
import type {
  AnyState,
  AnyView,
  Catalogue,
  Game,
  GameTypes,
  KingsCorner,
  Palace,
  Rank,
  Settings,
  TranslationOptions,
  Variant,
} from "../index";
import type { Shipped } from "./define";
import { type ChosenVariants, shippedWith } from "./shipped";

/** The variants that each decide what a landing card does, so that no two can share a rank. */
const OWN_RANK: readonly string[] = ["attack", "bottomToTop", "declaredWild", "swapHands", "chooseNext"];

/** All of a variant's settings in one form, however they were given; `true` if it has none. */
function readSettings(
  specs: Readonly<Record<string, Option>>,
  given: unknown,
  code: ErrorCode,
  path: string,
): Settings | true {
  if (given !== true && !isRecord(given))
    failAt(code, path, `must be true, false or an object of settings, not ${show(given)}`);
  const read = reader(() =>
    fields<Record<string, unknown>>(optionEntries<Record<string, unknown>>(specs, false)),
  );
  const settings = Object.entries(read(given === true ? {} : given, code, path)).map(([name, value]) => {
    const spec = specs[name]!;
    return [
      name,
      spec.type === "ranks" ? spec.values.filter((rank) => (value as string[]).includes(rank)) : value,
    ];
  });
  return settings.length > 0 ? Object.fromEntries(settings) : true;
}

function variantOf<G extends GameTypes>(
  name: string,
  shipped: Shipped<G, Settings>,
  given: unknown,
  code: ErrorCode,
  field: string,
): Variant<G> {
  const settings = readSettings(shipped.settings ?? {}, given, code, pathOf(field, [name]));
  const hooks = shipped.create(settings === true ? {} : settings);
  return { ...hooks, name, settings, text: { label: shipped.label, ...hooks.text } };
}

function withAll<G extends GameTypes>(
  game: Game<G>,
  variants: readonly Variant<G>[],
  code: ErrorCode,
  field: string,
  catalogue: Catalogue<G> = {},
): Game<G> {
  const { hooks, withOnly } = partsOf(game);
  const all = [...hooks.variants, ...variants];
  const owners = new Map<Rank, string>();
  for (const variant of all) {
    const { name, settings } = variant;
    if (!OWN_RANK.includes(name) || !isRecord(settings)) continue;
    const rank = settings.rank as Rank;
    const [first, second] = [owners.get(rank), labelOf(variant, catalogue.variants) ?? name];
    if (first) {
      const translated = say(catalogue.problems ?? {}, "same-rank", { first, second, rank }, wordsFor());
      const english = `"${first}" and "${second}" cannot both use the ${rankName(rank)}: give one another card`;
      fail(code, translated ?? english, `${field}.${name}.rank`);
    }
    owners.set(rank, second);
  }
  if (variants.length === 0) return game;
  // The shipped ones keep their order, even if they were chosen in several calls.
  const order = Object.keys(shippedWith(game.id));
  const isShipped = ({ name, settings }: Variant<G>): boolean =>
    order.includes(name) && settings !== undefined;
  const sorted = all
    .filter(isShipped)
    .sort((one, other) => order.indexOf(one.name) - order.indexOf(other.name));
  return withOnly(all.map((variant) => (isShipped(variant) ? sorted.shift() : variant)));
}

/**
 * The game with these variants. `true` takes a variant's default settings, and `false` leaves it out. The order of
 * the keys does not matter. A wrong name or setting is `invalid-options`, with a `path` such as
 * `variants.attack.rank`. `messages` translates the one such error that a form can cause: two variants with
 * one rank. Your own variants can follow, by `withVariants`.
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
): Game<G> {
  const shipped = shippedWith<G>(partsOf(game).engine.id);
  const read = reader(() =>
    fields<Record<string, unknown>>(
      Object.fromEntries(Object.keys(shipped).map((name) => [name, v.optional(v.unknown(), false)])),
    ),
  );
  const given = read(copyJson(chosen, "invalid-options", "variants"), "invalid-options", "variants");
  const variants = Object.keys(shipped)
    .filter((name) => given[name] !== false)
    .map((name) => variantOf(name, shipped[name]!, given[name], "invalid-options", "variants"));
  return withAll(game, variants, "invalid-options", "variants", catalogueIn<G>(options));
}

/** The types of the game that a state or view belongs to. */
export type GameOf<S extends AnyState | AnyView> = {
  readonly palace: Palace;
  readonly "kings-corner": KingsCorner;
}[S["game"]];

/**
 * The game that opens a state or view, with the variants and settings that it stores. A variant that did not come
 * from {@link gameWith} is `variant-mismatch`: only its own program can open that state.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { gameFor, gameWith } from "cardshed/variants";
 *
 * const saved = JSON.parse(JSON.stringify(gameWith(palace, { runs: true }).deal({ players: 2 })));
 * console.log(gameFor(saved).legalMoves(saved).length);
 * ```
 */
export function gameFor<S extends AnyState | AnyView>(stateOrView: S): Game<GameOf<S>>;
/** The game for parsed JSON, which may be of either game. */
export function gameFor(stateOrView: unknown): Game<Palace | KingsCorner>;
export function gameFor(stateOrView: unknown): Game<Palace | KingsCorner> {
  const game = findGame(gameOf(stateOrView), "invalid-state", "state.game");
  const shipped = shippedWith<Palace | KingsCorner>(game.id);
  const field = "state.variantSettings";
  const { variants, variantSettings = {} } = reading("invalid-state", "state", () => {
    const { variants, variantSettings } = stateOrView as AnyState;
    return copyJson({ variants, variantSettings }, "invalid-state", "state") as Settings;
  });
  if (!isRecord(variantSettings))
    failAt("invalid-state", field, `must be an object, not ${show(variantSettings)}`);
  const names = new Set(reader(() => listOf(text()))(variants, "invalid-state", "state.variants"));
  const made = [...names].map((name) =>
    Object.hasOwn(shipped, name) && Object.hasOwn(variantSettings, name)
      ? variantOf(name, shipped[name]!, variantSettings[name], "invalid-state", field)
      : fail(
          "variant-mismatch",
          `The state's variant ${show(name)} is not from gameWith: pass it to withVariants`,
        ),
  );
  return withAll(game, made, "invalid-state", field);
}
