import type { Rank } from "../cards/card";
import type { Message, Messages } from "../core/api/messages";
import type { GameTypes } from "../core/api/types";
import type { Settings, VariantText } from "../core/api/variant-text";
import type { TableReason } from "../errors/table-reason";

/** The words for an option, or for a variant's setting. */
export interface OptionText {
  /** A few words for a form. */
  readonly label?: string;
  /** One sentence. */
  readonly description?: string;
  /** A label for each of its values. Those that are ranks come from the catalogue's `ranks`. */
  readonly values?: { readonly [value: string]: string };
}

/** All the words for a variant: what it says in play, and what `describeVariants` says of it. */
export interface VariantTranslation<S = Settings> extends VariantText<S> {
  /** One sentence, whatever its settings. */
  readonly description?: string;
  /** By setting. */
  readonly settings?: { readonly [name: string]: OptionText };
}

/** The sentences of `checkRules`. */
export interface ProblemMessages {
  /** The number of players is not one that any game has. */
  readonly "bad-players"?: Message<{ readonly min: number; readonly max: number }>;
  /** An option has a value that it cannot take. The other details are as in `describeOptions`. */
  readonly "bad-value"?: Message<{
    readonly label: string;
    readonly type: string;
    readonly min?: number;
    readonly max?: number;
  }>;
  /** The game has no such option. */
  readonly "unknown-option"?: Message<{ readonly name: string }>;
  /** The pack is too small. `changes` would cure that; if there are none, fewer ranks must be left out. */
  readonly "too-few-cards"?: Message<{
    readonly players: number;
    readonly needed: number;
    readonly cards: number;
    readonly changes: readonly { readonly label: string; readonly value: number }[];
  }>;
  /** For `gameWith`: two variants, given by their labels, cannot share this rank. */
  readonly "same-rank"?: Message<{ readonly first: string; readonly second: string; readonly rank: Rank }>;
  /** The settings are not an object of options at all. */
  readonly unreadable?: Message<object>;
}

/** Palace's sentences for `describeRules`, in order. Each is asked for only under rules that need it. */
export interface PalaceSentences<Rules> {
  readonly goal?: Message<Rules>;
  readonly pack?: Message<Rules>;
  readonly setup?: Message<Rules>;
  /** `lowest` is the rank that is first in line to start. */
  readonly starter?: Message<Rules & { readonly lowest: Rank }>;
  readonly starterSkipsWild?: Message<Rules>;
  readonly play?: Message<Rules>;
  readonly pickUp?: Message<Rules>;
  readonly chanceCard?: Message<Rules>;
  readonly draw?: Message<Rules>;
  readonly tableCards?: Message<Rules>;
  readonly joinFaceUp?: Message<Rules>;
  /** Once for each `rank` that has effects. `blocked` are the ranks that never go on it. */
  readonly special?: Message<Rules & { readonly rank: Rank; readonly blocked: readonly Rank[] }>;
  readonly setBurns?: Message<Rules>;
  readonly jumpIn?: Message<Rules>;
  readonly burn?: Message<Rules>;
  readonly stalemate?: Message<Rules>;
}

/** Kings Corner's sentences for `describeRules`, in order. Each is asked for only under rules that need it. */
export interface KingsCornerSentences<Rules> {
  readonly goal?: Message<Rules>;
  readonly play?: Message<Rules>;
  readonly emptySpots?: Message<Rules>;
  readonly movePile?: Message<Rules>;
  readonly openingKings?: Message<Rules>;
  readonly draw?: Message<Rules>;
  readonly mustPlay?: Message<Rules>;
  readonly kings?: Message<Rules>;
  readonly clearFullCorners?: Message<Rules>;
  readonly idleLap?: Message<Rules>;
  /** `costs` are the points of each rank. */
  readonly scoring?: Message<Rules & { readonly costs: { readonly [R in Exclude<Rank, "X">]: number } }>;
}

/**
 * Everything that a screen shows of one game, in one language: {@link Messages}, a table's refusals by their kind,
 * and the words of settings and help. English fills the gaps.
 */
export type Catalogue<G extends GameTypes> = Messages<G> & {
  readonly [R in TableReason as R["kind"]]?: Message<R>;
} & {
  /** By option. */
  readonly options?: { readonly [Name in keyof G["options"]]?: OptionText };
  /** The heading of each `group` of options and variants. */
  readonly groups?: { readonly [group: string]: string };
  /** The label of each rank in a form. */
  readonly ranks?: { readonly [R in Rank]?: string };
  /** By preset. */
  readonly presets?: { readonly [Name in G["preset"]]?: Omit<OptionText, "values"> };
  /** The sentences of `describeRules`. */
  readonly rules?: G["state"]["game"] extends "palace"
    ? PalaceSentences<Required<G["rules"]>>
    : G["state"]["game"] extends "kings-corner"
      ? KingsCornerSentences<Required<G["rules"]>>
      : object;
  /** The sentences of `checkRules`. */
  readonly problems?: ProblemMessages;
  /** By the variant's name. */
  readonly variants?: { readonly [name: string]: VariantTranslation | undefined };
};

/** The last argument of a function that can be translated. */
export interface TranslationOptions<G extends GameTypes> {
  /** Your words. English fills the gaps. */
  readonly messages?: Catalogue<G> | undefined;
}
