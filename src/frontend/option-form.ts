// What a settings screen needs to know about an option of a game, or a setting of a variant.
import type { Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { rankName } from "../cards/text";
import type { GameTypes, Json } from "../core/api/types";
import type { Group, Option, OptionWords } from "../core/validation/options";
import type { Catalogue, OptionText } from "./catalogue";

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
  /** A few words for a form. */
  readonly label: string;
  /** One sentence. */
  readonly description: string;
  /** The least that an integer can be. */
  readonly min?: number;
  /** The most that an integer can be, if there is a limit. */
  readonly max?: number;
  /** Whether an integer can also be `null`. */
  readonly nullable?: true;
  /** What a choice, a list of ranks or a list of effects is made from. */
  readonly values?: readonly string[];
  /** A label for each of `values`, and with effects for each rank too. */
  readonly valueLabels?: { readonly [value: string]: string };
  /** Its value. The values of all options, passed as `rules`, give the same rules again. */
  readonly value: Json;
  /** It is `false` while the other options or the variants leave this one without any effect. */
  readonly applies: boolean;
  /** The part of a form that it belongs in: `"special"`, `"play"`, `"turns"`, `"deal"`, `"end"`, or `"own"` for a custom variant. */
  readonly group: string;
  /** The heading of that part. */
  readonly groupLabel: string;
}

/** The English heading of each group. */
export const GROUP_LABELS: Readonly<Record<Group, string>> = {
  special: "Special cards",
  play: "Playing cards",
  turns: "Turns",
  deal: "The deal",
  end: "The end and the score",
  own: "More house rules",
};

/** A group with its heading. */
export function grouped<G extends GameTypes>(
  group: Group,
  { groups }: Catalogue<G>,
): Pick<OptionDescription, "group" | "groupLabel"> {
  return { group, groupLabel: groups?.[group] ?? GROUP_LABELS[group] };
}

function valueLabel<G extends GameTypes>(value: string, { ranks }: Catalogue<G>): string {
  const name = rankName(value as Rank);
  return ranks?.[value as Rank] ?? name[0]!.toUpperCase() + name.slice(1);
}

/** The fields of an option that do not depend on the rules. */
export function describeOption<G extends GameTypes>(
  name: string,
  option: Option,
  english: OptionWords,
  translated: OptionText | undefined,
  catalogue: Catalogue<G>,
): Omit<OptionDescription, "value" | "applies" | "group" | "groupLabel"> {
  const { added: _, schema: __, ...range } = option as Option<Json> & { readonly schema?: unknown };
  const values = "values" in option && [...option.values, ...(option.type === "effects" ? ALL_RANKS : [])];
  const labelled = (value: string): [string, string] => [
    value,
    translated?.values?.[value] ?? english.values?.[value] ?? valueLabel(value, catalogue),
  ];
  return {
    name,
    ...range,
    label: translated?.label ?? english.label,
    description: translated?.description ?? english.description,
    ...(values && { valueLabels: Object.fromEntries(values.map(labelled)) }),
  };
}
