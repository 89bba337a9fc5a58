import { freeze } from "immer";
import { times } from "../../cards/lists";
import type { Words } from "../api/messages";
import type { GameTypes } from "../api/types";
import type { Variant } from "../api/variant";
import { MAX_PLAYERS, MIN_PLAYERS } from "../seats";
import { labelOf, type NamedText, type Translations, variantSentence } from "../text/variant-text";

/** A variant that cannot be played at some table. */
interface Unsuited {
  readonly variant: NamedText;
  readonly text: string;
  /** `"players"` if another number of players would do. */
  readonly field: "players" | "rules";
}

/** The variants that do not suit a table. Without `players`, it finds those that suit no number of players. */
export function unsuited<G extends GameTypes>(
  variants: readonly Variant<G>[],
  rules: G["rules"],
  players?: number,
): Unsuited[] {
  return variants.flatMap((variant): Unsuited[] => {
    const objection = (count: number): string | undefined => {
      const answer = variant.suits?.(freeze({ players: count, rules }, true)) ?? true;
      return answer === true ? undefined : answer || "";
    };
    const text = objection(players ?? MIN_PLAYERS);
    if (text === undefined) return [];
    const counts = times(MAX_PLAYERS - MIN_PLAYERS + 1, (i) => MIN_PLAYERS + i);
    if (counts.every((count) => objection(count) !== undefined)) return [{ variant, text, field: "rules" }];
    return players === undefined ? [] : [{ variant, text, field: "players" }];
  });
}

/** The sentence that refuses a table. */
export function unsuitedText({ variant, text }: Unsuited, words: Words, translations?: Translations): string {
  const said = variantSentence(variant, "unsuited", { text }, words, translations) ?? text;
  return `${labelOf(variant, translations)}: ${said || "It does not suit this table"}`;
}
