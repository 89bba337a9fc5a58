// What a settings screen needs of one option, be it a game's or a variant's.
import type { Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { rankName } from "../cards/text";
import type { GameTypes, Json } from "../core/api/types";
import type { Group, Option, OptionWords } from "../core/validation/options";
import type { Catalogue, OptionText } from "./catalogue";

/** One option, as a settings screen needs it. The fields of {@link OptionField} are always there too. */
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
  /** As in {@link OptionField}. */
  readonly value?: Json;
  /** As in {@link OptionField}. */
  readonly applies?: boolean;
  /** As in {@link OptionField}. */
  readonly group?: string;
  /** As in {@link OptionField}. */
  readonly groupLabel?: string;
}

/** One option under some rules. */
export interface OptionField extends OptionDescription {
  /** Its value. The values of all options, passed as `rules`, give the same rules again. */
  readonly value: Json;
  /** `false` while other options leave it nothing to do. */
  readonly applies: boolean;
  /** The part of a form that it belongs in: `"special"`, `"play"`, `"turns"`, `"deal"` or `"end"`. */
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
};

/** A group with its heading. */
export function grouped<G extends GameTypes>(
  group: Group,
  { groups }: Catalogue<G>,
): Pick<OptionField, "group" | "groupLabel"> {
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
): OptionDescription {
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
