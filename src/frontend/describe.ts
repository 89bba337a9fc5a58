import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes, Json } from "../core/api/types";
import { partsOf } from "../core/parts";
import { copyJson } from "../core/validation/json";
import type { Option } from "../core/validation/options";
import { optionsOf } from "./engines";

/** One option, as a settings screen needs it. */
export interface OptionDescription {
  /** Its field in `rules`. */
  readonly name: string;
  /**
   * What it takes: `true` or `false`, a whole number, one of `values`, a list of ranks from `values`, or for each
   * rank a list of effects from `values`. `scoring` also takes a {@link ScoringTable}. Later releases may add
   * types, so leave out an option whose type you do not know.
   */
  readonly type: "boolean" | "integer" | "choice" | "ranks" | "effects" | (string & {});
  /** Its value in resolved rules if it is left out. */
  readonly default: Json;
  /** A few words for a form, in English. */
  readonly label: string;
  /** One sentence, in English. */
  readonly description: string;
  /** The least that an integer can be. */
  readonly min?: number;
  /** The most that an integer can be, if there is a limit. */
  readonly max?: number;
  /** Whether an integer can also be `null`. */
  readonly nullable?: true;
  /** What a choice, a list of ranks or a list of effects is made from. */
  readonly values?: readonly string[];
}

/** A named rule set. */
export interface PresetDescription<G extends GameTypes> {
  /** Its key in `game.presets`. */
  readonly name: G["preset"];
  /** One line, in English. */
  readonly description: string;
  /** Its options. */
  readonly rules: G["options"];
}

/**
 * Every option of a game, as JSON, to build a settings screen from.
 *
 * @example
 * ```ts
 * import { describeOptions, palace } from "cardshed";
 *
 * for (const option of describeOptions(palace)) console.log(option.label, option.type, option.default);
 * ```
 */
export function describeOptions<G extends GameTypes>(game: Game<G>): readonly OptionDescription[] {
  const { specs, labels } = optionsOf(game);
  const defaults = partsOf(game).engine.resolveRules({}) as Record<string, Json>;
  const described = Object.entries(labels).map(([name, [label, description]]): OptionDescription => {
    const { added: _, schema: __, ...range } = specs[name] as Option<Json> & { readonly schema?: unknown };
    return { name, ...range, default: defaults[name] ?? range.default, label, description };
  });
  return freeze(copyJson(described, "invalid-options", "options") as unknown as OptionDescription[], true);
}

/** Every preset of a game, with a line about it. */
export function describePresets<G extends GameTypes>(game: Game<G>): readonly PresetDescription<G>[] {
  const presets = Object.entries(optionsOf(game).presets) as [G["preset"], string][];
  return freeze(
    presets.map(([name, description]) => ({ name, description, rules: game.presets[name] })),
    true,
  );
}

/**
 * Some rules in a few plain English sentences, for a help screen. It knows nothing of variants.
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
): readonly string[] {
  const resolved = partsOf(game).engine.resolveRules(copyJson(rules ?? {}, "invalid-options", "rules"));
  return optionsOf(game).sentencesFor(resolved as never);
}
