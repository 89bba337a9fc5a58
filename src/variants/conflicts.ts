import type { Rank } from "../cards/card";
import { rankName } from "../cards/text";
import type { GameTypes } from "../core/api/types";
import type { Variant } from "../core/api/variant";
import { labelOf, type Translations } from "../core/text/variant-text";
import { isRecord } from "../core/validation/json";
import type { Problem } from "../frontend/issues";
import { shippedWith } from "./shipped";

/** What one variant needs to have to itself. */
interface Claims {
  readonly name: string;
  readonly label: string;
  readonly rank: Rank | undefined;
  readonly questions: readonly string[];
}

/** A problem for each pair of shipped variants that cannot be played together. `field` starts each path. */
export function conflictsIn<G extends GameTypes>(
  id: G["state"]["game"],
  variants: readonly Variant<G>[],
  field: string,
  translations?: Translations,
): Problem[] {
  const shipped = shippedWith<G>(id);
  const all = variants.flatMap((variant): Claims[] => {
    const { name } = variant;
    if (!Object.hasOwn(shipped, name) || variant.settings === undefined) return [];
    const settings = isRecord(variant.settings) ? variant.settings : {};
    const rank = shipped[name]!.ownsRank && (settings.rank as Rank);
    return [
      {
        name,
        label: labelOf(variant, translations),
        rank,
        questions: shipped[name]!.settles?.(settings) ?? [],
      },
    ];
  });

  return all.flatMap(({ name, label: second, rank, questions }, i) =>
    all.slice(0, i).flatMap(({ label: first, ...earlier }): Problem[] => {
      const both = `"${first}" and "${second}"`;
      if (rank && rank === earlier.rank) {
        const message = `${both} cannot both use the ${rankName(rank)}: give one another card`;
        return [
          { path: `${field}.${name}.rank`, key: "same-rank", details: { first, second, rank }, message },
        ];
      }
      const question = questions.find((own) => earlier.questions.includes(own));
      const message = `${both} contradict each other on ${question}`;
      return question
        ? [{ path: `${field}.${name}`, key: "contradiction", details: { first, second }, message }]
        : [];
    }),
  );
}
