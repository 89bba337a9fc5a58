import { copyJson, isRecord } from "../core/validation/json";
import { failAt, show } from "../errors";
import type { KingsCornerOptions } from "../kings-corner/options";
import type { PalaceOptions } from "../palace/options";

/**
 * Joins sets of options, later over earlier. `specials` is joined rank by rank, where a spread would drop the
 * earlier ones, and a later 7 in it overrides an earlier `sevenForcesLower`.
 *
 * @example
 * ```ts
 * import { mergeRules, palace } from "cardshed";
 *
 * palace.deal({
 *   players: 3,
 *   rules: mergeRules(palace.presets.backpacker, { specials: { 9: ["reverse"] } }),
 * });
 * ```
 */
export function mergeRules(...rules: readonly (PalaceOptions | undefined)[]): PalaceOptions;
/** Joins sets of Kings Corner options. */
export function mergeRules(...rules: readonly (KingsCornerOptions | undefined)[]): KingsCornerOptions;
/** Joins sets of options for a game that is picked at run time. */
export function mergeRules<Options extends object>(...rules: readonly (Options | undefined)[]): Options;
export function mergeRules(...rules: readonly unknown[]): object {
  let merged: Record<string, unknown> = {};
  for (const [i, input] of rules.entries()) {
    const later = copyJson(input ?? {}, "invalid-options", `rules.${i}`);
    if (!isRecord(later)) failAt("invalid-options", `rules.${i}`, `must be an object, not ${show(later)}`);
    const [before, after] = [merged.specials, later.specials];
    // `sevenForcesLower` would overrule the later effects of the 7.
    if (isRecord(after) && "7" in after) delete merged.sevenForcesLower;
    merged = { ...merged, ...later };
    if (isRecord(before) && isRecord(after)) merged.specials = { ...before, ...after };
  }
  return merged;
}
