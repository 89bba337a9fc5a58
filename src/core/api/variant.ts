import type { Card } from "../../cards/card";
import type { GameTypes, Json, SeatView } from "./types";
import type { Settings, StatusEntry, VariantText } from "./variant-text";

/** Questions that a hook can ask about the game as it is now. The answers take the options and all variants into account. */
export interface Combined<G extends GameTypes> {
  /**
   * Whether `{ cards }` of one rank fit on Palace's pile, or a `{ card, to }` fits at a spot of Kings Corner. Add a
   * `pile` to ask about another pile than the one that is there.
   */
  readonly fits: (
    placement: Omit<G["placement"], "pile" | "rules" | "toBeat"> & { readonly pile?: readonly Card[] },
  ) => boolean;
  /** Whether a card does something when it is played. */
  readonly hasEffect: (card: Card) => boolean;
}

/**
 * The actions with which `afterMove` and `afterDraw` change either game. An action does nothing to a seat that is out
 * or has yet to arrange. It throws `invalid-options` if it is given cards that are not where it takes them from.
 */
export interface CommonActions<D = Json> {
  /**
   * The cards that this move put on a pile: those that were played, a flipped card that fitted, or a moved pile. Cards
   * whose effects an earlier hook ended, for example by taking the pile, are left out.
   */
  readonly played: readonly Card[];
  /** In `afterDraw`, the cards that the rules had the mover draw with this move. They are secret. */
  readonly drawn: readonly Card[];
  /** The variant's data as it is now, or `null` if it has none. */
  readonly data: D;
  /** Replaces the variant's data, which must be plain JSON. Every viewer sees it. */
  setData(this: void, data: D): void;
  /** Makes a seat draw `count` cards, or as many as the stock has. */
  readonly draw: (seat: number, count: number) => void;
  /**
   * Moves cards from one hand to another. Only those two seats see which cards they are. So unless the whole hand
   * goes, no card in the giver's hand stays `known`.
   */
  readonly give: (from: number, to: number, cards: readonly Card[]) => void;
  /** Exchanges two hands, together with what is `known` of them. */
  readonly swapHands: (one: number, other: number) => void;
  /** The next seat that is still in, in the direction of play. */
  readonly seatAfter: (seat: number) => number;
  /** The seat that is still in and plays before this one. */
  readonly seatBefore: (seat: number) => number;
  /** Decides who goes next if this move passes the turn. A `detail` is emitted only if that does happen. */
  readonly setTurn: (seat: number, detail?: Json) => void;
  /** Adds a `variant` event, whose detail must be plain JSON. Every viewer sees it. */
  readonly emit: (detail: Json) => void;
}

/** All that `afterMove` and `afterDraw` can do in one game. The actions work only until the hook returns. */
export type Actions<G extends GameTypes, D = Json> = CommonActions<D> & Combined<G> & G["actions"];

/** The hooks that only Palace calls. `D` is the type of the variant's data. */
export interface PalaceHooks<G extends GameTypes, D = Json> {
  /** Returns the pile as the rules on what fits are to see it, card for card. Burning is not affected. */
  countsAs?(pile: readonly Card[], data: D): readonly Card[];
  /** Returns the pile as every rule is to see it, card for card. That includes burning, jumping in and `countsAs`. */
  treatAs?(pile: readonly Card[], data: D): readonly Card[];
  /** Decides which card of a pile is the one to beat, or returns `null` if anything fits. */
  toBeat?(pile: readonly Card[], usual: Card | null, data: D): Card | null;
  /**
   * Returns the variant's data after cards have left the pile or changed places in it. `kept` has the earlier index
   * of each card that is now in the pile, so it is empty when the pile is taken or burned.
   */
  onPileChange?(kept: readonly number[], data: D): D;
  /**
   * Returns further sets of cards that the viewer may play now from their hand and face-up cards, whether or not it
   * is their turn. A set need not fit or share a rank. It lands in the order given, with the effects of its last card.
   */
  plays?(view: SeatView<G>, data: D, combined: Combined<G>): readonly (readonly Card[])[];
  /** Returns the seats to which `plays` might offer something out of turn. Without this hook, every seat is asked. */
  outOfTurn?(data: D): readonly number[];
  /** Decides whether the current player, who is the viewer, may take a pile that has cards. */
  mayPickUp?(view: SeatView<G>, usual: boolean, data: D): boolean;
  /** Changes the order in which cards decide who starts. The holder of the card with the lowest number starts. */
  startingOrder?(card: Card, usual: number, data: D): number;
  /** Decides which seat starts, once the cards are arranged. */
  starter?(
    state: G["state"],
    usual: number,
    data: D,
    helpers: { readonly startingOrder: (card: Card) => number; readonly emit: (detail: Json) => void },
  ): number;
}

/**
 * A house rule as code: a name, and any of these hooks. `D` is the type of its own data. Hooks must be pure. They run
 * in the order that the variants were given, and an error that one throws passes through to the caller. Where a hook
 * gets `usual`, that is the answer of the options and of the earlier variants.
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
export interface Variant<G extends GameTypes, D = Json> extends PalaceHooks<G, D> {
  /** Every state stores this name, so a saved game needs a variant with the same name. */
  readonly name: string;
  /** The `id` of the game that it is for. Set it if one list of `own` variants serves both games. */
  readonly game?: G["state"]["game"];
  /**
   * The settings that it was made with, as plain JSON, or `true` if it has nothing to set. States store them, so
   * that a game with other settings refuses those states.
   */
  readonly settings?: Settings | true;
  /** What it says to players. */
  readonly text?: VariantText<Settings, G["rules"]>;
  /** Returns `true`, or the reason why so many players cannot play it with these rules. */
  suits?(table: { readonly players: number; readonly rules: G["rules"] }): true | string;
  /** Returns the variant's starting data, which is public JSON. Here `players` counts the `emptySeats` too. */
  data?(table: {
    readonly players: number;
    readonly rules: G["rules"];
    readonly emptySeats: readonly number[];
  }): D;
  /** Says whether some stored JSON can be this variant's data. It gets `undefined` if the data is missing. */
  isData?(data: unknown, table: { readonly players: number; readonly rules: G["rules"] }): boolean;
  /** Decides what may go where. */
  fits?(placement: G["placement"], usual: boolean, data: D): boolean;
  /** Says whether this variant makes a card do something, so that other variants can ask. */
  hasEffect?(card: Card, data: D): boolean;
  /** Says whether this variant will end the other effects of a move's cards, so that no other variant offers choices. */
  takesOver?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): boolean;
  /**
   * Returns the words among which the mover must choose with this move, or `[]` if there is nothing to choose. The
   * move is then legal only with one of them as its `choice`. A word has 1 to 40 characters and no spaces.
   */
  choices?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): readonly string[];
  /**
   * Returns `true`, or the reason to forbid a move that is otherwise legal. A forbidden play does not stop its player
   * from picking up or ending the turn. If the variants would leave a player with no move, their vetoes are ignored.
   */
  allow?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): true | string;
  /**
   * Gives this variant's own reason for a play that is refused because it does not fit or mixes ranks. It returns
   * a detail for `text.explanation`, or `undefined` to keep the usual reason.
   */
  explain?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): Json | undefined;
  /**
   * Runs after every move, once its cards have landed. The burn, the draw, going out and the passing of the turn all
   * come later. `state` is read-only, and shows each change that `actions` make.
   */
  afterMove?(state: G["state"], move: G["move"], actions: Actions<G, D>): void;
  /** Runs like `afterMove`, but after the burn and the draw. Going out and the passing of the turn still come later. */
  afterDraw?(state: G["state"], move: G["move"], actions: Actions<G, D>): void;
  /** Returns the variant's data for when a seat has resigned. `state` is the one before the resignation. */
  onResign?(state: G["state"], seat: number, data: D): D;
  /** Says whether a resignation ends the game although several seats are left. `state` is the one after it. */
  endsGame?(state: G["state"], data: D): boolean;
  /** Changes the points. Those who went out still come first, and the other places follow the points. */
  points?(state: G["state"], usual: readonly number[], data: D): readonly number[];
  /** Changes the points once more, after every `points` hook has run and the resigned seats have been charged. */
  finalPoints?(state: G["state"], usual: readonly number[], data: D): readonly number[];
  /** Changes the places of a finished game. Each is a whole number, and some seat must have place 1. */
  places?(state: G["state"], usual: readonly number[], data: D): readonly number[];
  /** Returns its entries for `describeStatus`: what holds now but cannot be seen from the cards. */
  status?(view: G["view"], data: D, combined: Combined<G>): readonly StatusEntry[];
  /**
   * Names what this variant overrules, so that forms and `describeRules` leave it out. A name is an option, the key
   * of a sentence, or an effect such as `"specials.X.reverse"`.
   */
  replaces?(rules: G["rules"]): readonly string[];
  /**
   * Says whether two moves that differ only by suit can lead to different games. Without this hook that is assumed.
   * If it returns `false`, `readMove` and the bots treat such moves as one.
   */
  suitsMatter?(view: G["view"]): boolean;
  /** Rates a move's `choice` for the bots, which prefer the choice with the highest number. */
  rateChoice?(view: SeatView<G>, move: G["move"], data: D, combined: Combined<G>): number;
}

/** A {@link Variant} as one game takes it. Kings Corner does not take the {@link PalaceHooks}. */
export type VariantOf<G extends GameTypes, D = Json> = {
  readonly [game: string]: Variant<G, D>;
  readonly "kings-corner": Omit<Variant<G, D>, keyof PalaceHooks<G>>;
}[G["state"]["game"]];
