import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes, Json } from "../core/api/types";
import { partsOf } from "../core/parts";
import { say, wordsFor } from "../core/text/format";
import { variantSays } from "../core/text/variant-text";
import { anything, optionsCheck } from "../core/validation/arguments";
import { copyJson } from "../core/validation/json";
import type { Catalogue, OptionText, TranslationOptions } from "./catalogue";
import { HELP } from "./help";
import { describeOption, grouped, type OptionDescription, type OptionField } from "./option-form";
import { aCatalogue, catalogueIn } from "./read-catalogue";

/** A named rule set. */
export interface PresetDescription<G extends GameTypes> {
  /** Its key in `game.presets`. */
  readonly name: G["preset"];
  /** Its name for players. It is always there. */
  readonly label?: string;
  /** One line. */
  readonly description: string;
  /** Its options. */
  readonly rules: G["options"];
}

/** What {@link describeOptions} takes. */
export interface DescribeOptions<G extends GameTypes> extends TranslationOptions<G> {
  /** The rules that `value` and `applies` are worked out for; the default ones if it is left out. */
  readonly rules?: G["options"] | undefined;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ rules: anything(), messages: aCatalogue() }));

function resolved<G extends GameTypes>(game: Game<G>, rules: unknown): G["rules"] {
  return partsOf(game).engine.resolveRules(copyJson(rules ?? {}, "invalid-options", "rules"));
}

/**
 * Every option of a game, as JSON, to build a settings screen from. Rules that `deal` would refuse are refused
 * here too, so pass what `checkRules` accepted.
 *
 * @example
 * ```ts
 * import { describeOptions, palace } from "cardshed";
 *
 * for (const option of describeOptions(palace, { rules: palace.presets.backpacker })) {
 *   if (option.applies) console.log(option.groupLabel, option.label, option.value);
 * }
 * ```
 */
export function describeOptions<G extends GameTypes>(
  game: Game<G>,
  options: DescribeOptions<NoInfer<G>>,
): readonly OptionField[];
/** The options under the default rules, in English. A number, as `map` passes, is ignored. */
export function describeOptions<G extends GameTypes>(
  game: Game<G>,
  index?: number,
): readonly OptionDescription[];
export function describeOptions<G extends GameTypes>(
  game: Game<G>,
  given: DescribeOptions<G> | number = {},
): readonly OptionField[] {
  const { engine } = partsOf(game);
  const options = typeof given === "number" ? {} : given;
  checkOptions(options);
  const catalogue: Catalogue<G> = options.messages ?? {};
  const translated: Readonly<Record<string, OptionText | undefined>> = catalogue.options ?? {};
  const rules = resolved(game, options.rules) as Record<string, Json>;
  const defaults = resolved(game, {}) as Record<string, Json>;
  const fields = Object.entries(engine.labels).map(([name, label]): OptionField => {
    const form = HELP[game.id]!.forms[name]!;
    const valueUnder = (all: Record<string, Json>): Json => form.value?.(all as never) ?? all[name]!;
    return {
      ...describeOption(name, engine.options[name]!, { ...form, label }, translated[name], catalogue),
      default: valueUnder(defaults),
      value: valueUnder(rules),
      applies: form.applies?.(rules as never) ?? true,
      ...grouped(form.group, catalogue),
    };
  });
  return freeze(copyJson(fields, "invalid-options", "options") as unknown as OptionField[], true);
}

/** Every preset of a game, with a line about it. A number, as `map` passes, is ignored. */
export function describePresets<G extends GameTypes>(
  game: Game<G>,
  options?: TranslationOptions<NoInfer<G>> | number,
): readonly PresetDescription<G>[] {
  const { presets } = partsOf(game).engine;
  const translated: Readonly<Record<string, OptionText | undefined>> = catalogueIn<G>(options).presets ?? {};
  const described = Object.entries(HELP[game.id]!.presets).map(([name, english]) => ({
    name,
    label: translated[name]?.label ?? english.label,
    description: translated[name]?.description ?? english.description,
    rules: presets[name as G["preset"]],
  }));
  return freeze(described, true);
}

/**
 * Some rules in a few plain sentences, for a help screen. Those of the game's variants come last.
 *
 * @example
 * ```ts
 * import { describeRules, palace } from "cardshed";
 *
 * console.log(describeRules(palace, palace.presets.backpacker).join("\n"));
 * ```
 */
export function describeRules<G extends GameTypes>(
  game: Game<G>,
  rules?: NoInfer<G>["options"],
  options?: TranslationOptions<NoInfer<G>> | number,
): readonly string[] {
  const all = resolved(game, rules);
  const catalogue = catalogueIn<G>(options);
  const words = wordsFor(undefined, undefined, catalogue.seat);
  return [
    ...HELP[game.id]!.sentencesFor(all as never).map(
      ([key, english, details]) => say(catalogue.rules ?? {}, key, { ...all, ...details }, words) ?? english,
    ),
    ...partsOf(game).hooks.variants.flatMap(
      (variant) => variantSays(variant, "rule", {}, words, catalogue.variants) ?? [],
    ),
  ];
}
