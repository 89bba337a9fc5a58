import type { Card, CardText, Rank, ViewCard } from "../cards/card";
import type { CommonEvent, CommonState, Json, Viewpoint } from "../core/api/types";
import type { PalaceOptions, PalaceRules } from "./options";

/** One player's cards. `C` is the type of a card that may be hidden. */
export interface PalacePlayer<C extends ViewCard = Card> {
  /** The hand. New cards join the end of it. */
  readonly hand: readonly C[];
  /** The face-up cards by slot. A slot is `null` once its card has gone. */
  readonly faceUp: readonly (Card | null)[];
  /** The face-down cards by slot, which not even their owner sees. A slot is `null` once its card has gone. */
  readonly faceDown: readonly (C | null)[];
  /** Whether the player has settled their face-up cards. */
  readonly arranged: boolean;
  /** The cards that everyone saw go into the hand. Playing a card removes one equal entry. */
  readonly known: readonly Card[];
}

/** What a Palace state and a view of it have in common. */
export interface PalaceTable<C extends ViewCard> extends CommonState<C> {
  readonly game: "palace";
  readonly rules: PalaceRules;
  readonly phase: "arrange" | "play" | "over";
  readonly ending: "out" | "resigned" | "stalemate" | null;
  readonly players: readonly PalacePlayer<C>[];
  /** The direction of play: 1 is clockwise, and -1 is anticlockwise. */
  readonly direction: 1 | -1;
  /** The cards in play, bottom first. */
  readonly pile: readonly Card[];
  /** The cards that have left the game. */
  readonly burned: readonly Card[];
  /** The seats that played all their cards, in order. */
  readonly out: readonly number[];
  /** Whether the first move of the play phase has been made. */
  readonly opened: boolean;
  /** How many moves in a row have made no progress, which `stalemateAfter` limits. */
  readonly movesSinceProgress: number;
}

/** A game of Palace, hidden cards and all: frozen, plain JSON. Keep it on the server. */
export interface PalaceState extends PalaceTable<Card> {}

/** What one viewer may know: `"??"` stands for the stock, face-down cards and other players' hands. */
export interface PalaceView extends PalaceTable<ViewCard>, Viewpoint {}

/**
 * A move in Palace. `pickUp` has a `card` only under `takeFaceUp`, when the player is on face-up cards. A move has
 * a `choice` only if a variant's `choices` hook offers some.
 */
export type PalaceMove =
  | {
      readonly type: "arrange";
      readonly player: number;
      readonly faceUp: readonly Card[];
      readonly choice?: string;
    }
  | {
      readonly type: "play";
      readonly player: number;
      readonly cards: readonly Card[];
      readonly choice?: string;
    }
  | { readonly type: "flip"; readonly player: number; readonly slot: number; readonly choice?: string }
  | { readonly type: "flipStock"; readonly player: number; readonly choice?: string }
  | { readonly type: "pickUp"; readonly player: number; readonly card?: Card; readonly choice?: string };

/** Why a pile burned: a `"rank"` that burns, `burnCount` cards of one rank (`"four"`), or a `"variant"`. */
export type BurnCause = "rank" | "four" | "variant";

/**
 * Something that happened in Palace. The cards of `pickedUp` include a failed flip, or a face-up card that came along.
 * A play from both the hand and the face-up cards has a new `played` event each time that the row changes.
 */
export type PalaceEvent =
  | CommonEvent
  | { readonly type: "arranged"; readonly player: number; readonly faceUp: readonly Card[] }
  | { readonly type: "turnedUp"; readonly card: Card }
  | {
      readonly type: "played";
      readonly player: number;
      readonly cards: readonly Card[];
      readonly from: "hand" | "faceUp";
      readonly slots?: readonly number[];
    }
  | {
      readonly type: "flipped";
      readonly player: number;
      readonly card: Card;
      readonly from: "faceDown" | "stock";
      readonly slot?: number;
      readonly fits: boolean;
    }
  | { readonly type: "pickedUp"; readonly player: number; readonly cards: readonly Card[] }
  | {
      readonly type: "burned";
      readonly player: number;
      readonly cards: readonly Card[];
      readonly cause: BurnCause;
    }
  | { readonly type: "skipped"; readonly player: number }
  | { readonly type: "reversed"; readonly direction: 1 | -1 };

/** What `palace.fromPosition` takes. Omitted piles are empty, and short rows of slots are padded. */
export interface PalacePosition
  extends Partial<Omit<PalaceState, "rules" | "players" | "pile" | "burned" | "stock">> {
  /** The house rules. What is left out has its default. */
  readonly rules?: PalaceOptions;
  /** The players, by seat. */
  readonly players: readonly {
    readonly hand?: readonly CardText[];
    readonly faceUp?: readonly (CardText | null)[];
    readonly faceDown?: readonly (CardText | null)[];
    readonly arranged?: boolean;
    readonly known?: readonly CardText[];
  }[];
  /** The pile, bottom first. */
  readonly pile?: readonly CardText[];
  /** Cards that are out of play. Any card that the position does not name is added to them. */
  readonly burned?: readonly CardText[];
  /** The stock, bottom first. */
  readonly stock?: readonly CardText[];
}

/** What a variant's `fits` is asked in Palace, flips included. The pile is never empty. */
export interface PalacePlacement {
  /** One or more cards of one rank, in suit order. */
  readonly cards: readonly Card[];
  /** The pile, bottom first, with each declared card replaced by one of its declared rank. */
  readonly pile: readonly Card[];
  /** The rules of this game. */
  readonly rules: PalaceRules;
  /** The card of `pile` that is to be beaten, or `null` if there is none. */
  readonly toBeat: Card | null;
}

/** The actions that only Palace gives to `afterMove`. `pickUp` and `burn` do nothing if the pile is empty. */
export interface PalaceActions {
  /** Why this move burned the pile before the hook was called, or `null` if it did not. */
  readonly burned: BurnCause | null;
  /** The seat that took the pile during this move before the hook was called, or `null` if none did. */
  readonly pickedUp: number | null;
  /** Returns the pile as the rules see it, in which a declared card has its declared rank. */
  readonly pile: () => readonly Card[];
  /** A seat takes the pile. The played rank's effects are dropped, and the turn passes. */
  readonly pickUp: (seat: number) => void;
  /** The pile burns. The played rank's effects are dropped, and the mover leads. */
  readonly burn: () => void;
  /** These cards leave the pile and the game. Any that were just played lose their effects. */
  readonly discard: (cards: readonly Card[]) => void;
  /** These played cards, or all of them, stay on the pile but lose their effects. With none left, no set burns. */
  readonly dropEffects: (cards?: readonly Card[]) => void;
  /** The pile's bottom card goes on top. It has no effect there but on what fits. */
  readonly bottomToTop: () => void;
  /** These face-up cards go into their owner's hand. */
  readonly takeUp: (seat: number, cards: readonly Card[]) => void;
  /** Flips the direction, as a `reverse` card does. It does nothing while players arrange, or if the pile then burns. */
  readonly reverse: () => void;
  /**
   * Skips this many more seats, as `skip` cards do. It does nothing after a burn or `setTurn`. A `detail` is emitted
   * only if seats are skipped.
   */
  readonly skip: (count: number, detail?: Json) => void;
  /** Makes the turn pass even if this move burns the pile. A `detail` is emitted only if that changes who leads. */
  readonly passTurn: (detail?: Json) => void;
}

/** What a frontend needs to know in order to show a Palace player what they can do. */
export interface PalaceSituation {
  /** Where the seat plays from. It is `null` if the seat has no cards left, and none to draw. */
  readonly zone: "hand" | "faceUp" | "faceDown" | null;
  /** The card to beat, or `null` if there is none. A declared card is given with its declared rank. */
  readonly toBeat: Card | null;
  /**
   * The ranks of which a single card would fit on the pile, whether or not the seat holds one. During an attack these
   * are the answers. If the seat must open with its lowest rank, and the viewer can see its hand, it is that rank.
   */
  readonly ranksThatFit: readonly Rank[];
}

/** The members that only `palace` has. */
export interface PalaceExtras {
  /** Where a seat plays from and what fits, so that a frontend repeats no rule. */
  readonly situation: (stateOrView: PalaceState | PalaceView, seat: number) => PalaceSituation;
  /** The topmost card of a pile that is not transparent. */
  readonly cardToBeat: (pile: readonly Card[], rules: PalaceRules) => Card | null;
  /** A number that is lowest for the card whose holder starts. Ranks run 3, 4 … K, A, 2, joker. */
  readonly startingOrder: (card: Card, rules: PalaceRules) => number;
  /** Whether the options alone let cards go on a pile, so that a `fits` hook can ask about another pile. */
  readonly usuallyFits: (placement: Omit<PalacePlacement, "toBeat">) => boolean;
}

/** The types of Palace, as the parameter of `Game`, `Variant` and `Bot`. */
export interface Palace {
  readonly state: PalaceState;
  readonly view: PalaceView;
  readonly move: PalaceMove;
  readonly event: PalaceEvent;
  readonly rules: PalaceRules;
  readonly options: PalaceOptions;
  readonly preset: "pagat" | "backpacker";
  readonly position: PalacePosition;
  readonly placement: PalacePlacement;
  readonly actions: PalaceActions;
  readonly extras: PalaceExtras;
}
