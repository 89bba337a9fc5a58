import type { Card, Rank, ViewCard } from "../cards/card";
import type { Spot } from "../cards/spots";
import type { Labelled, LabelsOf, Message, Messages } from "../core/api/messages";
import type { GameTypes } from "../core/api/types";
import type { Settings, VariantText } from "../core/api/variant-text";
import type { TableReason, TextReason } from "../errors/reason";
import type { Why } from "./why";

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
export interface VariantTranslation<S = Settings, Rules = object> extends VariantText<S, Rules> {
  /** The words for each of its settings. */
  readonly settings?: { readonly [name: string]: OptionText };
}

/** The sentences of `checkRules` and `checkSetup`. */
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
  /** The pack is too small. `changes` would fix that. If there are none, fewer ranks must be left out. */
  readonly "too-few-cards"?: Message<{
    readonly players: number;
    readonly needed: number;
    readonly cards: number;
    readonly changes: readonly { readonly label: string; readonly value: number }[];
  }>;
  /** Two variants, given by their labels, cannot share this rank. */
  readonly "same-rank"?: Message<{ readonly first: string; readonly second: string; readonly rank: Rank }>;
  /** Two variants, given by their labels, contradict each other. */
  readonly contradiction?: Message<{ readonly first: string; readonly second: string }>;
  /** A setup names no game, or one that does not exist. */
  readonly "unknown-game"?: Message<{ readonly found: string }>;
  /** The game has no such variant. */
  readonly "unknown-variant"?: Message<{ readonly name: string }>;
  /** A match has both a target and a number of deals. */
  readonly "target-and-deals"?: Message<object>;
  /** A match has a target below 0, but counts losses or places, which never fall. */
  readonly "target-out-of-reach"?: Message<object>;
  /** The text of a setup has more than `limit` characters. */
  readonly "too-long"?: Message<{ readonly limit: number }>;
  /** The text of a setup has been cut short, or broken in two. */
  readonly "incomplete-text"?: Message<object>;
  /** A text holds two different setups. */
  readonly "several-setups"?: Message<object>;
  /** The settings are not an object of options at all, or the text of a setup is damaged. */
  readonly unreadable?: Message<object>;
}

/** Palace's sentences for `describeRules`, in order. Each is asked for only under rules that need it. */
export interface PalaceSentences<Rules> {
  readonly goal?: Message<Rules>;
  readonly pack?: Message<Rules>;
  readonly setup?: Message<Rules>;
  /** `lowest` is the rank that is first in line to start. */
  readonly starter?: Message<Rules & { readonly lowest: Rank }>;
  /** The rule for the first play, which is asked for only if a variant has replaced `starter`. */
  readonly opening?: Message<Rules>;
  readonly starterSkipsWild?: Message<Rules>;
  readonly play?: Message<Rules>;
  /** The half of `play` about playing sets, which is asked for only if a variant has replaced the other half. */
  readonly sets?: Message<Rules>;
  /** The half of `play` about what fits, which is asked for only if a variant has replaced the other half. */
  readonly fit?: Message<Rules>;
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

/** The label of each type of move, for `createFormatter(…).move`. */
export type MoveLabels<G extends GameTypes> = Partial<LabelsOf<G>> & {
  /** The label of a resignation. */
  readonly resign?: Message<object>;
  /** Joins the label of a `move` and the label of its `choice`. */
  readonly withChoice?: Message<{ readonly move: string; readonly choice: string }>;
};

/** The phrases of `formatView`. */
export interface ViewMessages {
  /** How many cards the stock has. */
  readonly stock?: Message<{ readonly count: number }>;
  /** Palace's pile. `cards` are its top few, bottom first, and `count` is how many it has in all. */
  readonly pile?: Message<{ readonly cards: readonly Card[]; readonly count: number }>;
  /** Palace's card to beat, if see-through cards lie on it. */
  readonly toBeat?: Message<{ readonly card: Card }>;
  /** That play goes anticlockwise. */
  readonly anticlockwise?: Message<object>;
  /** The rank that the viewer must open the game with. */
  readonly mustOpen?: Message<{ readonly rank: Rank }>;
  /** One of Kings Corner's piles, from its base to its top. It may be empty. */
  readonly spot?: Message<{ readonly spot: Spot; readonly cards: readonly Card[] }>;
  /** A hand that the viewer can see. */
  readonly hand?: Message<{ readonly cards: readonly Card[] }>;
  /** A hidden hand: how many cards it has, and those that everyone saw go into it. */
  readonly hiddenHand?: Message<{ readonly count: number; readonly known: readonly Card[] }>;
  /** A player's face-up cards. */
  readonly faceUp?: Message<{ readonly cards: readonly Card[] }>;
  /** How many face-down cards a player has. */
  readonly faceDown?: Message<{ readonly count: number }>;
  /** The points that a player has been charged for late kings. */
  readonly penalty?: Message<{ readonly points: number }>;
  /** That a player has gone out. */
  readonly out?: Message<object>;
  /** That a player has resigned. */
  readonly resigned?: Message<object>;
  /** A player's points in a finished game. */
  readonly points?: Message<{ readonly points: number }>;
  /** Who has yet to arrange, and how many cards each must lay face up. */
  readonly arranging?: Message<{ readonly players: readonly number[]; readonly count: number }>;
  /** Who won a finished game. */
  readonly winners?: Message<{ readonly players: readonly number[] }>;
}

/**
 * Everything that a screen shows of one game, in one language. It has the {@link Messages}, the refusals of tables
 * and of `readMove` by their kind, and the fields below. Whatever it lacks is written in English.
 */
export type Catalogue<G extends GameTypes> = Messages<G> & {
  readonly [R in TableReason | TextReason as R["kind"]]?: Message<R & Labelled>;
} & {
  /** Writes a card briefly, as `formatCard` does in English. */
  readonly card?: (card: ViewCard) => string;
  /** Writes a card in words, as `cardName` does in English. */
  readonly cardName?: (card: ViewCard) => string;
  /** The short name of each spot of Kings Corner. */
  readonly spots?: { readonly [S in Spot]?: string };
  /** The labels of moves. */
  readonly moves?: MoveLabels<G>;
  /** The phrases of `formatView`. */
  readonly view?: ViewMessages;
  /** The reason for a hint, by its kind. */
  readonly why?: { readonly [W in Why as W["kind"]]?: Message<W> };
  /** Joins the label of a hint's `move` and the sentence that says `why`. */
  readonly hint?: Message<{ readonly move: string; readonly why: string }>;
  /** Words that players may type for `readMove`, each with the English that it stands for, as in `{ spiele: "play" }`. */
  readonly commands?: { readonly [word: string]: string };
  /** The labels of a match's fields, for the messages of `checkSetup`. */
  readonly match?: { readonly [Name in "target" | "deals" | "count" | "dealer" | "nextDealer"]?: OptionText };
  /** The words for each option. */
  readonly options?: { readonly [Name in keyof G["options"]]?: OptionText };
  /** The heading of each `group` of options and variants. */
  readonly groups?: { readonly [group: string]: string };
  /** The label of each rank in a form. */
  readonly ranks?: { readonly [R in Rank]?: string };
  /** The words for each preset. */
  readonly presets?: { readonly [Name in G["preset"]]?: Omit<OptionText, "values"> };
  /** The sentences of `describeRules`. */
  readonly rules?: G["state"]["game"] extends "palace"
    ? PalaceSentences<G["rules"]>
    : G["state"]["game"] extends "kings-corner"
      ? KingsCornerSentences<G["rules"]>
      : object;
  /** The sentences of `checkRules` and `checkSetup`. */
  readonly problems?: ProblemMessages;
  /** The words for each variant, by its name. */
  readonly variants?: { readonly [name: string]: VariantTranslation | undefined };
};

/** The last argument of a function that can be translated. */
export interface TranslationOptions<G extends GameTypes> {
  /** Your translation. Whatever it lacks is written in English. */
  readonly messages?: Catalogue<G> | undefined;
}
