import type { Card } from "../../cards/card";
import type { GameTypes, Json, SeatView } from "./types";

/**
 * How `afterMove` changes any game. An action does nothing to a seat that is out or has yet to arrange. Naming
 * cards that are not where an action takes them from is `invalid-options`.
 */
export interface CommonActions<D = Json> {
  /** The cards that this move put on a pile: those played, a flip that fitted, or a moved pile. */
  readonly played: readonly Card[];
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
  /** Decides who goes next if this move passes the turn. */
  readonly setTurn: (seat: number) => void;
  /** Adds a `variant` event, whose detail must be plain JSON. Every viewer sees it. */
  readonly emit: (detail: Json) => void;
}

/** All that `afterMove` can do in one game. The actions work only until the hook returns. */
export type Actions<G extends GameTypes, D = Json> = CommonActions<D> & G["actions"];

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
  /** The variant's starting data: public JSON, kept in `state.variantData[name]`. */
  data?(table: { readonly players: number; readonly rules: G["rules"] }): D;
  /** Decides what may go where. `usual` is the answer of the rules and of earlier variants. */
  fits?(placement: G["placement"], usual: boolean, data: D): boolean;
  /** A variant that wraps one whose `fits` ignores its data may call it without. */
  fits?(placement: G["placement"], usual: boolean, ...data: never[]): boolean;
  /**
   * Palace only: further sets of cards that the viewer may play now, on turn or not, from their hand and face-up
   * cards. A set need not fit or share a rank. It lands in the order given, with the effects of its last card.
   */
  plays?(view: SeatView<G>, data: D): readonly (readonly Card[])[];
  /**
   * The words among which the mover must choose with this move, or `[]` for none. The move is then legal only
   * with one of them as its `choice`. A word has 1 to 40 characters, and no spaces.
   */
  choices?(view: SeatView<G>, move: G["move"], data: D): readonly string[];
  /**
   * `true`, or the reason to forbid an otherwise legal move. A forbidden play counts as no play when
   * `pickUp` or `endTurn` is judged, and vetoes that would leave no move at all are ignored.
   */
  allow?(view: SeatView<G>, move: G["move"], data: D): true | string;
  /**
   * Runs after every move, once its cards have landed and before the burn, the draw, going out and the
   * turn passing. `state` is live and read-only: it shows each change that `actions` make.
   */
  afterMove?(state: G["state"], move: G["move"], actions: Actions<G, D>): void;
  /** Changes the points. Those who went out still come first; the other places follow the points. */
  points?(state: G["state"], usual: readonly number[], data: D): readonly number[];
  /** Changes the places of a finished game. Each is a whole number, and some seat must have place 1. */
  places?(state: G["state"], usual: readonly number[], data: D): readonly number[];
}

/** A {@link Variant} as one game takes it: Kings Corner's lacks the hooks that only Palace has. */
export type VariantOf<G extends GameTypes, D = Json> = {
  readonly [game: string]: Variant<G, D>;
  readonly "kings-corner": Omit<Variant<G, D>, "plays">;
}[G["state"]["game"]];
