import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes, Json } from "../core/api/types";
import type { Variant } from "../core/api/variant";
import type { Settings } from "../core/api/variant-text";
import { partsOf } from "../core/parts";
import { labelOf } from "../core/text/variant-text";
import { copyJson } from "../core/validation/json";
import type { Catalogue, TranslationOptions } from "../frontend/catalogue";
import { describeOption, GROUP_LABELS, grouped, type OptionDescription } from "../frontend/option-form";
import { availableFor, isShipped, type OwnVariants, readSettings } from "./choose";
import type { Setting, Shipped } from "./define";
import { checkVariantOptions } from "./game-with";

/** One variant, as a settings screen needs it. */
export interface VariantDescription {
  /** Its key in what `gameWith` takes. */
  readonly name: string;
  /** A few words for a form. */
  readonly label: string;
  /** One sentence. */
  readonly description: string;
  /** The part of a form that it belongs in, as options have. */
  readonly group: string;
  /** The heading of that part. */
  readonly groupLabel: string;
  /** Its settings. Each `value` is the one that the game has, or the default if the game lacks this variant. */
  readonly settings: readonly OptionDescription[];
}

function describeShipped<G extends GameTypes>(
  name: string,
  shipped: Shipped<G, Settings>,
  stored: Json,
  catalogue: Catalogue<G>,
): VariantDescription {
  const translated = catalogue.variants?.[name];
  const group = grouped(shipped.group, catalogue);
  const values = readSettings(shipped, stored, "invalid-options", name);
  const settings = Object.entries<Setting<Json, Settings>>(shipped.settings ?? {}).map(
    ([key, { words, applies, ...option }]) => ({
      ...describeOption(key, option, words, translated?.settings?.[key], catalogue),
      value: values[key]!,
      applies: applies?.(values) ?? true,
      ...group,
    }),
  );
  const label = translated?.label ?? shipped.label;
  return { name, label, description: translated?.description ?? shipped.description, ...group, settings };
}

function describeOwn<G extends GameTypes>(variant: Variant<G>, catalogue: Catalogue<G>): VariantDescription {
  const { name, text } = variant;
  const label = labelOf(variant, catalogue.variants);
  const sentences = [catalogue.variants?.[name], text].flatMap((words) => [words?.description, words?.rule]);
  const description = sentences.find((sentence) => typeof sentence === "string") ?? label;
  return { name, label, description, ...grouped("own", catalogue), settings: [] };
}

/**
 * Describes every variant that can be switched on for a game, as JSON from which to build a settings screen. They
 * are sorted by group, and those in `own` come last.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { describeVariants } from "cardshed/variants";
 *
 * for (const { label, settings } of describeVariants(palace))
 *   console.log(
 *     label,
 *     settings.map(({ name }) => name),
 *   );
 * ```
 */
export function describeVariants<G extends GameTypes>(
  game: Game<G>,
  options: TranslationOptions<NoInfer<G>> & OwnVariants = {},
): readonly VariantDescription[] {
  const { engine, hooks } = partsOf(game);
  checkVariantOptions(options);
  const catalogue: Catalogue<G> = options.messages ?? {};
  const described = [...availableFor<G>(engine.id, options)].map(([name, variant]) =>
    isShipped(variant)
      ? describeShipped(name, variant, hooks.settings?.[name] ?? true, catalogue)
      : describeOwn(variant, catalogue),
  );
  const inGroups = Object.keys(GROUP_LABELS).flatMap((group) =>
    described
      .filter((variant) => variant.group === group)
      .sort((one, other) => (one.name < other.name ? -1 : 1)),
  );
  return freeze(copyJson(inGroups, "invalid-options", "options") as unknown as VariantDescription[], true);
}
