import type { ViewCard } from "../../cards/card";
import type { Spot } from "../../cards/spots";
import type { CommonReason, KingsCornerReason, PalaceReason } from "../../errors/reason";
import type { DrewEvent, GameTypes } from "./types";

/** The reasons that one game can give. */
export type ReasonFor<G extends GameTypes> =
  | CommonReason
  | ("palace" extends G["state"]["game"] ? PalaceReason : never)
  | ("kings-corner" extends G["state"]["game"] ? KingsCornerReason : never);

/** The functions with which a message writes cards, spots and seats. */
export interface Words {
  /** One card. */
  readonly card: (card: ViewCard) => string;
  /** Some cards, with spaces between them. */
  readonly cards: (cards: readonly ViewCard[]) => string;
  /** A spot of Kings Corner. */
  readonly spot: (spot: Spot) => string;
  /** The name of a seat. */
  readonly name: (seat: number) => string;
  /** The name of a seat for the middle of an English sentence, where "You" becomes "you". */
  readonly whom: (seat: number) => string;
}

/** One entry of a catalogue: a sentence, or a function that writes one from the details. */
export type Message<Details> = string | ((details: Details, words: Words) => string);

/** A label for each type of a game's moves. */
export type LabelsOf<G extends GameTypes> = {
  readonly [Type in G["move"]["type"]]: Message<Extract<G["move"], { readonly type: Type }>>;
};

/** An event of one type, as a catalogue gets it: its cards may be hidden. */
export type EventOfType<G extends GameTypes, Type> = Extract<
  Exclude<G["event"], DrewEvent> | DrewEvent<ViewCard>,
  { readonly type: Type }
>;

/** The extra detail that a message gets when its reason or event names a variant. */
export interface Labelled {
  /** That variant's label, if it has one. */
  readonly label?: string | undefined;
}

/** The extra details that the message for `"choice-needed"` gets. */
type Asking<R> = R extends { readonly kind: "choice-needed" }
  ? { readonly question: string; readonly labels: readonly string[] }
  : unknown;

/**
 * One game's sentences, keyed by the kind of a reason or the type of an event. Every entry is optional, and later
 * releases may add entries. The message for `"choice-needed"` also gets the `question` and the `labels` of the choices.
 */
export type Messages<G extends GameTypes> = {
  readonly [R in ReasonFor<G> as R["kind"]]?: Message<R & Labelled & Asking<R>>;
} & {
  readonly [Type in G["event"]["type"]]?: Message<EventOfType<G, Type> & Labelled>;
} & {
  /** The name of a seat that `names` gives none. */
  readonly seat?: (seat: number) => string;
};
