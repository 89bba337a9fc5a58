import type { Card, CardText, ViewCard } from "../cards/card";
import type { Spot } from "../cards/spots";
import type { CommonEvent, CommonState, Viewpoint } from "../core/api/types";
import type { KingsCornerOptions, KingsCornerRules } from "./options";

/** One player of Kings Corner. */
export interface KingsCornerPlayer {
  /** The hand. New cards join the end of it. */
  readonly hand: readonly Card[];
  /** Kings in the hand that have already been charged under `kings: "penalty"`. */
  readonly lateKings: readonly Card[];
  /** The points charged for late kings so far. */
  readonly penalty: number;
}

/** One player of Kings Corner as a viewer sees them. */
export interface KingsCornerViewPlayer {
  /** The hand. Another player's cards are all `"??"`. */
  readonly hand: readonly ViewCard[];
  /** The kings that have been charged as late. The list is empty for another player. */
  readonly lateKings: readonly Card[];
  /** The points charged for late kings. It is `null` for another player, because a charge would give a king away. */
  readonly penalty: number | null;
}

/** What a Kings Corner state and a view of it have in common. */
export interface KingsCornerTable<C extends ViewCard> extends CommonState<C> {
  readonly game: "kings-corner";
  readonly rules: KingsCornerRules;
  readonly phase: "play" | "over";
  readonly ending: "out" | "resigned" | "blocked" | null;
  /** Each pile from its base, the highest card, to its top. */
  readonly piles: { readonly [S in Spot]: readonly Card[] };
  /** The cards that have left the game. */
  readonly discarded: readonly Card[];
  /** Turns in a row in which no card was played, moved or drawn. */
  readonly idleTurns: number;
  /** Whether a card has been played, moved or drawn in the current turn. */
  readonly acted: boolean;
}

/** A game of Kings Corner, hidden cards and all: frozen, plain JSON. Keep it on the server. */
export interface KingsCornerState extends KingsCornerTable<Card> {
  readonly players: readonly KingsCornerPlayer[];
}

/** What one viewer may know: `"??"` stands for the stock and other players' hands. */
export interface KingsCornerView extends KingsCornerTable<ViewCard>, Viewpoint {
  readonly players: readonly KingsCornerViewPlayer[];
}

/**
 * A move in Kings Corner. A turn is any number of the first two, then `endTurn`. A move has a `choice` only if a
 * variant's `choices` hook offers some.
 */
export type KingsCornerMove =
  | {
      readonly type: "play";
      readonly player: number;
      readonly card: Card;
      readonly to: Spot;
      readonly choice?: string;
    }
  | {
      readonly type: "movePile";
      readonly player: number;
      readonly from: Spot;
      readonly to: Spot;
      readonly choice?: string;
    }
  | { readonly type: "endTurn"; readonly player: number; readonly choice?: string };

/** Something that happened in Kings Corner. */
export type KingsCornerEvent =
  | CommonEvent
  | { readonly type: "played"; readonly player: number; readonly card: Card; readonly to: Spot }
  | {
      readonly type: "movedPile";
      readonly player: number;
      readonly from: Spot;
      readonly to: Spot;
      readonly cards: readonly Card[];
    }
  | { readonly type: "cleared"; readonly spot: Spot; readonly cards: readonly Card[] };

/** What `kingsCorner.fromPosition` takes. */
export interface KingsCornerPosition
  extends Partial<Omit<KingsCornerState, "rules" | "players" | "piles" | "discarded" | "stock">> {
  /** The house rules. What is left out has its default. */
  readonly rules?: KingsCornerOptions;
  /** The players, by seat. */
  readonly players: readonly {
    readonly hand?: readonly CardText[];
    readonly lateKings?: readonly CardText[];
    readonly penalty?: number;
  }[];
  /** Omitted piles are empty, and none need be a proper run. */
  readonly piles?: { readonly [S in Spot]?: readonly CardText[] };
  /** Cards that are out of play. Any card that the position does not name is added to them. */
  readonly discarded?: readonly CardText[];
  /** The stock, bottom first. */
  readonly stock?: readonly CardText[];
}

/** What a variant's `fits` is asked in Kings Corner. It is not asked about moving a pile to an empty side. */
export interface KingsCornerPlacement {
  /** A card from the hand, or the base of a moving pile. */
  readonly card: Card;
  /** The pile that it would go on, which may be empty. */
  readonly pile: readonly Card[];
  /** Where that pile lies. */
  readonly to: Spot;
  /** The rules of this game. */
  readonly rules: KingsCornerRules;
}

/** The types of Kings Corner, as the parameter of `Game`, `Variant` and `Bot`. */
export interface KingsCorner {
  readonly state: KingsCornerState;
  readonly view: KingsCornerView;
  readonly move: KingsCornerMove;
  readonly event: KingsCornerEvent;
  readonly rules: KingsCornerRules;
  readonly options: KingsCornerOptions;
  readonly preset: "pagat" | "bicycle" | "gatherTogether";
  readonly position: KingsCornerPosition;
  readonly placement: KingsCornerPlacement;
  readonly actions: object;
  readonly extras: object;
}
