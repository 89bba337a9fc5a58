import type { Card } from "../../cards/card";
import type { GameTypes, Json, SeatView } from "./types";
import type { Settings, VariantText } from "./variant-text";

/** What the options and all the variants say together, about the game as it is now. */
export interface Combined<G extends GameTypes> {
  /** Whether `{ cards }` of one rank fit on Palace's pile, or a `{ card, to }` at a spot of Kings Corner. */
  readonly fits: (placement: Omit<G["placement"], "pile" | "rules">) => boolean;
  /** Whether a card does something when it is played. */
  readonly hasEffect: (card: Card) => boolean;
}

/**
 * How `afterMove` changes any game. An action does nothing to a seat that is out or has yet to arrange. Naming
 * cards that are not where an action takes them from is `invalid-options`.
 */
export interface CommonActions<D = Json> {
  /**
   * The cards that this move put on a pile: those played, a flip that fitted, or a moved pile. It lacks any whose
   * effects an earlier hook ended, such as by taking the pile.
   */
  readonly played: readonly Card[];
  /** In `afterDraw`: the cards that the rules had the mover draw with this move. They are secret. */
  readonly drawn: readonly Card[];
  /** The variant's data as it is now; `null` if it has none. */
  readonly data: D;
  /** Replaces the variant's data, which must be plain JSON. Every viewer sees it. */
  setData(this: void, data: D): void;
  /** A seat draws `count` cards, or as many as the stock has. */
  readonly draw: (seat: number, count: number) => void;
  /**
   * Moves cards from one hand to another. Only those two seats see which, so unless the whole hand goes, nothing
   * stays `known` in the giver's hand.
   */
  readonly give: (from: number, to: number, cards: readonly Card[]) => void;
  /** Exchanges two hands, with what is `known` of them. */
  readonly swapHands: (one: number, other: number) => void;
  /** The next seat that is still in, in the direction of play. */
  readonly seatAfter: (seat: number) => number;
  /** The seat that is still in and plays before this one. */
  readonly seatBefore: (seat: number) => number;
  /** Decides who goes next if this move passes the turn. */
  readonly setTurn: (seat: number) => void;
  /** Adds a `variant` event, whose detail must be plain JSON. Every viewer sees it. */
  readonly emit: (detail: Json) => void;
}

/** All that `afterMove` and `afterDraw` can do in one game. The actions work only until the hook returns. */
export type Actions<G extends GameTypes, D = Json> = CommonActions<D> & Combined<G> & G["actions"];

/**
 * A house rule as code: a name, and any of these hooks. `D` is the type of its own data. Hooks must be pure,
 * they run in the order that the variants were given, and an error thrown by one passes through.
 *
 * @example
 * ```ts
 * import { type Palace, palace, type Variant } from "cardshed";
 *
 * const triplesGoAnywhere: Variant<Palace> = {
 *   name: "triples-go-anywhere",
 *   fits: ({ cards }, usual) => usual || cards.length >= 3,
 * };
 * palace.withVariants(triplesGoAnywhere).deal({ players: 3 });
 * ```
 */
export interface Variant<G extends GameTypes, D = Json> {
  /** Stored in every state, so a saved game needs a variant of the same name. */
  readonly name: string;
  /**
   * What it was made with, as plain JSON, or `true` if it has nothing to set. States store it, so that a game with
   * other settings refuses them.
   */
  readonly settings?: Settings | true;
  /** What it says to players. */
  readonly text?: VariantText;
  /** `true`, or the reason why it cannot be played at this table, which `deal` and `checkRules` then refuse. */
  suits?(table: { readonly players: number; readonly rules: G["rules"] }): true | string;
  /** The variant's starting data: public JSON, kept in `state.variantData[name]`. */
  data?(table: { readonly players: number; readonly rules: G["rules"] }): D;
  /** Whether some stored JSON can be this variant's data. If not, that state is `invalid-state`. */
  isData?(data: unknown, table: { readonly players: number; readonly rules: G["rules"] }): boolean;
  /** Decides what may go where. `usual` is the answer of the rules and of earlier variants. */
  fits?(placement: G["placement"], usual: boolean, data: D): boolean;
  /** A variant that wraps one whose `fits` ignores its data may call it without. */
  fits?(placement: G["placement"], usual: boolean, ...data: never[]): boolean;
  /** Palace only: the pile as every rule on what fits is to see it, card for card. */
  countsAs?(pile: readonly Card[], data: D): readonly Card[];
  /** Whether this variant makes a card do something. Other variants can ask. */
  hasEffect?(card: Card, data: D): boolean;
  /**
   * Palace only: further sets of cards that the viewer may play now, on turn or not, from their hand and face-up
   * cards. A set need not fit or share a rank. It lands in the order given, with the effects of its last card.
   */
  plays?(view: SeatView<G>, data: D, combined: Combined<G>): readonly (readonly Card[])[];
  /** A variant that wraps one whose `plays` ignores `combined` may call it without. */
  plays?(view: SeatView<G>, data: D, ...combined: never[]): readonly (readonly Card[])[];
  /** Palace only: the seats that `plays` might offer something out of turn. Without it, every seat is asked. */
  outOfTurn?(data: D): readonly number[];
  /** Whether this variant will end the other effects of a move's cards, so that no other variant offers choices. */
  takesOver?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): boolean;
  /**
   * The words among which the mover must choose with this move, or `[]` for none. The move is then legal only
   * with one of them as its `choice`. A word has 1 to 40 characters, and no spaces. Other variants that have this
   * hook get the move without the `choice`.
   */
  choices?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): readonly string[];
  /** A variant that wraps one whose `choices` ignores `combined` may call it without. */
  choices?(view: SeatView<G>, move: G["move"], data: D, ...combined: never[]): readonly string[];
  /**
   * `true`, or the reason to forbid an otherwise legal move. A forbidden play counts as no play when
   * `pickUp` or `endTurn` is judged, and vetoes that would leave no move at all are ignored.
   */
  allow?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): true | string;
  /** A variant that wraps one whose `allow` ignores `combined` may call it without. */
  allow?(view: SeatView<G>, move: G["move"], data: D, ...combined: never[]): true | string;
  /** Palace only: whether the viewer, on turn, may take a pile that has cards. */
  mayPickUp?(view: SeatView<G>, usual: boolean, data: D): boolean;
  /** Palace only: the seat that starts, once the cards are arranged. */
  starter?(state: G["state"], usual: number, data: D): number;
  /**
   * Runs after every move, once its cards have landed and before the burn, the draw, going out and the
   * turn passing. `state` is live and read-only: it shows each change that `actions` make.
   */
  afterMove?(state: G["state"], move: G["move"], actions: Actions<G, D>): void;
  /** As `afterMove`, but later: after the burn and the draw, and still before going out and the turn passing. */
  afterDraw?(state: G["state"], move: G["move"], actions: Actions<G, D>): void;
  /** The variant's data once a seat has resigned. `state` is the one before it did. */
  onResign?(state: G["state"], seat: number, data: D): D;
  /** Changes the points. Those who went out still come first; the other places follow the points. */
  points?(state: G["state"], usual: readonly number[], data: D): readonly number[];
  /** Changes the places of a finished game. Each is a whole number, and some seat must have place 1. */
  places?(state: G["state"], usual: readonly number[], data: D): readonly number[];
}

/** A {@link Variant} as one game takes it: Kings Corner's lacks the hooks that only Palace has. */
export type VariantOf<G extends GameTypes, D = Json> = {
  readonly [game: string]: Variant<G, D>;
  readonly "kings-corner": Omit<Variant<G, D>, "plays" | "outOfTurn" | "countsAs" | "mayPickUp" | "starter">;
}[G["state"]["game"]];
