import type { Card, ViewCard } from "../../cards/card";
import type { Seed } from "../../cards/seed";
import type { Spot } from "../../cards/spots";
import type { MoveErrorCode } from "../../errors";
import type { Reason } from "../../errors/reason";

/** Plain JSON. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The `id` of a game. */
export type GameId = "palace" | "kings-corner";

/**
 * How a game ended: a player went `"out"`, so many players `"resigned"` that it could not go on, Kings Corner was
 * `"blocked"`, or Palace reached a `"stalemate"`.
 */
export type Ending = "out" | "resigned" | "blocked" | "stalemate";

/** The standing of a game, at any time. */
export interface Score {
  /** Whether the game has ended. */
  readonly over: boolean;
  /** How it ended, or `null` while it goes on. */
  readonly ending: Ending | null;
  /** The points by seat, where lower is better. On the view of an unfinished game they are counts of cards. */
  readonly points: readonly number[];
  /**
   * The places by seat. Those who went out come first, in order, and then the others by their points. After them
   * come those who resigned, the first to resign last, and then any empty seats. Ties share a place, as in 1, 2, 2, 4.
   */
  readonly places: readonly number[];
  /** The seats in place 1. The list is empty until the game is over. */
  readonly winners: readonly number[];
  /** The seats that resigned, in order. It is absent if none did. */
  readonly resigned?: readonly number[];
  /** The seats that were dealt no cards. It is absent if every seat was dealt in. */
  readonly emptySeats?: readonly number[];
}

/** What the states of all games hold. `C` is the type of a card that may be hidden. */
export interface CommonState<C extends ViewCard = Card> {
  /** The version of the save format. */
  readonly format: 1;
  /** Which game this is. */
  readonly game: string;
  /** Every option, with the defaults filled in. It can be passed to `deal` again. */
  readonly rules: { readonly decks: number; readonly handSize: number };
  /** The stage that the game has reached. */
  readonly phase: string;
  /** The seat that dealt. */
  readonly dealer: number;
  /** The seat whose turn it is. Use `toAct` to learn who must act, since in some phases that is several seats or none. */
  readonly turn: number;
  /** How the game ended, or `null` while it goes on. */
  readonly ending: Ending | null;
  /** The players, by seat. Seats count up clockwise from 0. */
  readonly players: readonly { readonly hand: readonly C[] }[];
  /** The undealt cards, bottom first, so the last one is drawn next. */
  readonly stock: readonly C[];
  /** The names of the variants in play, in order. */
  readonly variants: readonly string[];
  /** Each variant's own data, by name. Every viewer sees it. */
  readonly variantData: { readonly [name: string]: Json };
  /** The settings of the variants that have some, by name. It is absent if none has. */
  readonly variantSettings?: { readonly [name: string]: Json };
  /** The seats that were dealt no cards and take no part. It is absent if every seat was dealt in. */
  readonly emptySeats?: readonly number[];
  /** The seats that resigned, in order. It is absent until one does. */
  readonly resigned?: readonly Resignation[];
}

/** A seat that left a game before its end. */
export interface Resignation {
  /** The seat. */
  readonly player: number;
  /** The points that it had when it left, before any variant's `points` hook. */
  readonly points: number;
}

/** Somewhere that a card can lie. */
export type Place =
  | { readonly zone: "hand"; readonly player: number }
  | { readonly zone: "faceUp" | "faceDown"; readonly player: number; readonly slot: number }
  | { readonly zone: "stock" | "pile" | "burned" | "discarded" }
  | { readonly zone: "spot"; readonly spot: Spot };

/** One card going from one place to another. */
export interface Transfer {
  /** `"??"` if the viewer did not see it. */
  readonly card: ViewCard;
  /** Where it lay. If a hand holds two equal cards the first one goes, and if a pile does the upper one goes. */
  readonly from: Place;
  /** Where it goes: the end of a hand, the top of a pile, or an empty slot. */
  readonly to: Place;
}

/** What a view adds to the shape of a state. */
export interface Viewpoint {
  /** The seat whose view this is, or `null` for a spectator. */
  readonly viewer: number | null;
  /** The viewer's own hand, which is empty for a spectator. */
  readonly hand: readonly Card[];
}

/** Cards went from the stock into a hand. Others get `"??"` for each card. */
export interface DrewEvent<C extends ViewCard = Card> {
  readonly type: "drew";
  readonly player: number;
  readonly cards: readonly C[];
}

/**
 * The events that all games have.
 *
 * - `turnBegan` is also emitted when a Palace player goes again. It has `outOfTurn` when a player jumps in.
 * - `resigned` lists the cards that the seat held, which leave the game face up.
 * - `variant` has the `detail` that a variant emitted. If one of its actions moved cards, `detail` is the name of
 *   that action and `moved` lists the cards. Cards that pass between two hands are shown only to those two seats.
 */
export type CommonEvent =
  | DrewEvent
  | { readonly type: "turnBegan"; readonly player: number; readonly outOfTurn?: true }
  | { readonly type: "wentOut"; readonly player: number }
  | { readonly type: "resigned"; readonly player: number; readonly cards: readonly Card[] }
  | { readonly type: "ended"; readonly ending: Ending }
  | {
      readonly type: "variant";
      readonly name: string;
      readonly detail: Json;
      readonly moved?: readonly Transfer[];
    };

/**
 * The types that describe one game, such as {@link Palace} or {@link KingsCorner}. Use it as the
 * bound of code that works for every game. To `switch` on moves or events there, use `Palace | KingsCorner`.
 *
 * @example
 * ```ts
 * import type { Game, GameTypes } from "cardshed";
 *
 * function playOut<G extends GameTypes>(game: Game<G>, start: G["state"]): G["state"] {
 *   let state = start;
 *   while (!game.score(state).over)
 *     state = game.applyMove(state, game.legalMoves(state)[0]!);
 *   return state;
 * }
 * ```
 */
export interface GameTypes {
  /** A whole game, hidden cards included. */
  readonly state: CommonState;
  /** What one seat or a spectator may know. */
  readonly view: CommonState<ViewCard> & Viewpoint;
  /** A move, with the seat that makes it. */
  readonly move: { readonly type: string; readonly player: number; readonly choice?: string };
  /** An event as `step` gives it, hidden cards included. */
  readonly event: { readonly type: string };
  /** Every option, resolved. */
  readonly rules: CommonState["rules"];
  /** The options as `deal` takes them. */
  readonly options: object;
  /** The names of the presets. */
  readonly preset: string;
  /** What `fromPosition` takes. */
  readonly position: object;
  /** What a variant's `fits` is asked about. */
  readonly placement: object;
  /** The actions that only this game gives to a variant's `afterMove`. */
  readonly actions: object;
  /** The members that only this game has. */
  readonly extras: object;
}

/** Something that a seat did: a move, or a resignation. A list of these can hold a whole game. */
export type RecordEntry<G extends GameTypes> =
  G["move"] | { readonly type: "resign"; readonly player: number };

/** The view of a seat, not of a spectator. */
export type SeatView<G extends GameTypes> = G["view"] & { readonly viewer: number };

/** An event that has been through `eventsFor`, and is safe to send to its `viewer`. */
export type SafeEvent<G extends GameTypes> = (Exclude<G["event"], DrewEvent> | DrewEvent<ViewCard>) & {
  readonly viewer: number | null;
};

/** What `deal` takes. */
export interface DealOptions<G extends GameTypes> {
  /** The number of seats, from 2 to 12. The pack must have enough cards for those that are taken. */
  readonly players: number;
  /** Fixes the shuffle. Whoever knows or guesses it knows every card, so a server should leave it out. */
  readonly seed?: Seed | undefined;
  /** The whole pack in the order that it is dealt, to use in place of a seed. */
  readonly order?: readonly Card[] | undefined;
  /** Seats that are dealt no cards and take no part. At least two seats must remain. */
  readonly emptySeats?: readonly number[] | undefined;
  /** The seat that deals. By default it is the last one. */
  readonly dealer?: number | undefined;
  /** The house rules. What is left out has its default. */
  readonly rules?: G["options"] | undefined;
}

/** Why a move or a request to a table was refused. It is plain JSON. */
export interface Refusal {
  readonly ok: false;
  /** The kind of problem, stable across releases. */
  readonly code: MoveErrorCode;
  /** The cause, in words that a player can be shown. */
  readonly message: string;
  /** The exact cause, which `createFormatter` can put into another language. */
  readonly reason: Reason;
}

/** The answer of `checkMove`: a clean copy of the move, or why it is refused. */
export type MoveCheck<G extends GameTypes> = { readonly ok: true; readonly move: G["move"] } | Refusal;

/** The result of `step`. All of it is secret until it has been through `viewFor` and `eventsFor`. */
export interface Step<G extends GameTypes> {
  /** The next state. */
  readonly state: G["state"];
  /** What happened, in order. */
  readonly events: readonly G["event"][];
  /** Whether it is fair to take the move back, because the game goes on and the mover learned nothing from it. */
  readonly reversible: boolean;
}

/** A mutable, unchecked copy of a game, for search. It runs the same rules code as `applyMove`. */
export interface Simulation<G extends GameTypes> {
  /** The seats that must act. */
  readonly toAct: () => readonly number[];
  /**
   * The moves of a seat, whether or not it is that seat's turn. By default it lists those of the first seat that must
   * act. In a game without variants, moves that differ only by suit in Palace, or by which empty side or corner they
   * use, are listed once.
   */
  readonly moves: (seat?: number) => readonly G["move"][];
  /** Makes a move, which must be legal. After an illegal one, the simulation is meaningless. */
  readonly play: (move: G["move"]) => void;
  /** The score now. */
  readonly score: () => Score;
  /** An independent copy. */
  readonly clone: () => Simulation<G>;
  /** The simulation's own state, which is valid only until the next `play`. */
  readonly peek: () => G["state"];
}
