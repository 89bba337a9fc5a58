import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes, Json } from "../core/api/types";
import { partsOf } from "../core/parts";
import { findSentence, wordsFor } from "../core/text/format";
import { variantSentence } from "../core/text/variant-text";
import { anything, optionsCheck } from "../core/validation/arguments";
import { copyJson } from "../core/validation/json";
import type { Catalogue, OptionText, TranslationOptions } from "./catalogue";
import { HELP } from "./help";
import { describeOption, grouped, type OptionDescription } from "./option-form";
import { aCatalogue, catalogueIn } from "./read-catalogue";

/** A named rule set. */
export interface PresetDescription<G extends GameTypes> {
  /** Its key in `game.presets`. */
  readonly name: G["preset"];
  /** Its name for players. */
  readonly label: string;
  /** One line. */
  readonly description: string;
  /** Its options. */
  readonly rules: G["options"];
}

/** What {@link describeOptions} takes. */
export interface DescribeOptions<G extends GameTypes> extends TranslationOptions<G> {
  /** The rules that `value` and `applies` are worked out for. Without it, they are the default rules. */
  readonly rules?: G["options"] | undefined;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ rules: anything(), messages: aCatalogue() }));

function resolved<G extends GameTypes>(game: Game<G>, rules: unknown): G["rules"] {
  return freeze(partsOf(game).engine.resolveRules(copyJson(rules ?? {}, "invalid-options", "rules")), true);
}

/** The options, sentences and effects that the game's variants overrule. */
function replacedBy<G extends GameTypes>(game: Game<G>, rules: G["rules"]): string[] {
  return partsOf(game).hooks.replaces.flatMap((variant) => variant.replaces(rules));
}

/**
 * Describes every option of a game, as JSON from which to build a settings screen. It throws if an option in `rules`
 * has a value that it cannot take, so pass rules that `checkRules` or `checkSetup` has accepted.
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
  options: DescribeOptions<NoInfer<G>> = {},
): readonly OptionDescription[] {
  const { engine } = partsOf(game);
  checkOptions(options);
  const catalogue: Catalogue<G> = options.messages ?? {};
  const translated: Readonly<Record<string, OptionText | undefined>> = catalogue.options ?? {};
  const rules = resolved(game, options.rules);
  const defaults = resolved(game, {});
  const replaced = replacedBy(game, rules);
  const { forms } = HELP[game.id]!;
  const labelled = Object.entries(engine.labels).filter(([name]) => name in forms);
  const fields = labelled.map(([name, label]): OptionDescription => {
    const form = forms[name]!;
    return {
      ...describeOption(name, engine.options[name]!, { ...form, label }, translated[name], catalogue),
      default: Reflect.get(defaults, name) as Json,
      value: Reflect.get(rules, name) as Json,
      applies: !replaced.includes(name) && (form.applies?.(rules as never, replaced) ?? true),
      ...grouped(form.group, catalogue),
    };
  });
  return freeze(copyJson(fields, "invalid-options", "options") as unknown as OptionDescription[], true);
}

/** Describes every preset of a game, with a sentence about each. */
export function describePresets<G extends GameTypes>(
  game: Game<G>,
  options?: TranslationOptions<NoInfer<G>>,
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
 * Describes some rules in plain sentences, for a help screen. The sentences of the game's variants come last, and
 * whatever those variants overrule is left out.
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
  options?: TranslationOptions<NoInfer<G>>,
): readonly string[] {
  const all = resolved(game, rules);
  const catalogue = catalogueIn<G>(options);
  const words = wordsFor(catalogue);
  const replaced = replacedBy(game, all);
  const usual = HELP[game.id]!.sentencesFor(all as never, replaced)
    .filter(([key]) => !replaced.includes(key))
    .map(
      ([key, english, details]) =>
        findSentence(catalogue.rules, key, { ...all, ...details }, words) ?? english,
    );
  const ofVariants = partsOf(game).hooks.variants.flatMap(
    (variant) => variantSentence(variant, "rule", { rules: all }, words, catalogue.variants) ?? [],
  );
  return [...usual, ...ofVariants];
}
