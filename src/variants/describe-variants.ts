import { freeze } from "immer";
import { partsOf } from "../core/parts";
import { copyJson } from "../core/validation/json";
import { describeOption, GROUP_LABELS, grouped } from "../frontend/option-form";
import { catalogueIn } from "../frontend/read-catalogue";
import type { Game, GameTypes, Json, OptionField, Settings, TranslationOptions } from "../index";
import type { Setting } from "./define";
import { shippedWith } from "./shipped";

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
  /** Its settings. Each `value` is the game's own if it has this variant, and else the default. */
  readonly settings: readonly OptionField[];
}

/**
 * Every variant that ships for a game, as JSON and by group, to build a settings screen from. A number, as `map`
 * passes, is ignored.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { describeVariants } from "cardshed/variants";
 *
 * for (const { label, settings } of describeVariants(palace)) console.log(label, settings.map(({ name }) => name));
 * ```
 */
export function describeVariants<G extends GameTypes>(
  game: Game<G>,
  options?: TranslationOptions<NoInfer<G>> | number,
): readonly VariantDescription[] {
  const { engine, hooks } = partsOf(game);
  const catalogue = catalogueIn<G>(options);
  const described = Object.entries(shippedWith(engine.id)).map(([name, shipped]): VariantDescription => {
    const translated = catalogue.variants?.[name];
    const group = grouped(shipped.group, catalogue);
    const settings = Object.entries<Setting>(shipped.settings ?? {}).map(([key, { words, ...option }]) => ({
      ...describeOption(key, option, words, translated?.settings?.[key], catalogue),
      value: (hooks.settings?.[name] as Settings | undefined)?.[key] ?? (option.default as Json),
      applies: true,
      ...group,
    }));
    return {
      name,
      label: translated?.label ?? shipped.label,
      description: translated?.description ?? shipped.description,
      ...group,
      settings,
    };
  });
  const inGroups = Object.keys(GROUP_LABELS).flatMap((group) =>
    described
      .filter((variant) => variant.group === group)
      .sort((one, other) => (one.name < other.name ? -1 : 1)),
  );
  return freeze(copyJson(inGroups, "invalid-options", "options") as unknown as VariantDescription[], true);
}
