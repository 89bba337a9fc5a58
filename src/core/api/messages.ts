import type { ViewCard } from "../../cards/card";
import type { CommonReason, KingsCornerReason, PalaceReason } from "../../errors/reason";
import type { DrewEvent, GameTypes } from "./types";

/** The reasons that one game can give. */
export type ReasonFor<G extends GameTypes> =
  | CommonReason
  | ("palace" extends G["state"]["game"] ? PalaceReason : never)
  | ("kings-corner" extends G["state"]["game"] ? KingsCornerReason : never);

/** How a message writes cards and seats. */
export interface Words {
  /** One card. */
  readonly card: (card: ViewCard) => string;
  /** Some cards, with spaces between them. */
  readonly cards: (cards: readonly ViewCard[]) => string;
  /** The name of a seat. */
  readonly name: (seat: number) => string;
}

/** One entry of a catalogue: a sentence, or a function that writes one from the details. */
export type Message<Details> = string | ((details: Details, words: Words) => string);

/** An event of one type, as a catalogue gets it: its cards may be hidden. */
export type EventOfType<G extends GameTypes, Type> = Extract<
  Exclude<G["event"], DrewEvent> | DrewEvent<ViewCard>,
  { readonly type: Type }
>;

/** What a message gets beside a reason or an event that names a variant. */
export interface Labelled {
  /** That variant in a player's words, if it has any. */
  readonly label?: string | undefined;
}

/**
 * A catalogue of one game's sentences, by kind of reason and type of event, and under `seat` the name of a seat
 * that has none. Later releases add entries, so every one is optional. `Required<Messages<G>>` is a full set.
 */
export type Messages<G extends GameTypes> = {
  readonly [R in ReasonFor<G> as R["kind"]]?: Message<R & Labelled>;
} & {
  readonly [Type in G["event"]["type"]]?: Message<EventOfType<G, Type> & Labelled>;
} & {
  /** The name of a seat that `names` gives none. */
  readonly seat?: (seat: number) => string;
};
