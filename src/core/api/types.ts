import type { Card, ViewCard } from "../../cards/card";
import type { Seed } from "../../cards/seed";
import type { Spot } from "../../cards/spots";
import type { MoveErrorCode } from "../../errors";
import type { Reason } from "../../errors/reason";

/** Plain JSON. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The `id` of a game. A table by id says `satisfies Record<GameId, …>`, so that the compiler names any gap. */
export type GameId = "palace" | "kings-corner";

/** How a game ended: a player went out, Kings Corner blocked, or Palace reached a stalemate. */
export type Ending = "out" | "blocked" | "stalemate";

/** The standing of a game, at any time. */
export interface Score {
  /** Whether the game has ended. */
  readonly over: boolean;
  /** How it ended, or `null` while it goes on. */
  readonly ending: Ending | null;
  /** By seat; lower is better. On the view of an unfinished game these are counts of cards. */
  readonly points: readonly number[];
  /**
   * By seat: those who went out, in order, then the rest by points, then those who resigned, the first of them
   * last. Ties share a place: 1, 2, 2, 4.
   */
  readonly places: readonly number[];
  /** The seats in place 1; empty until the game is over. */
  readonly winners: readonly number[];
}

/** What the states of all games hold. `C` is the type of a card that may be hidden. */
export interface CommonState<C extends ViewCard = Card> {
  /** The version of the save format. */
  readonly format: 1;
  /** Which game this is. */
  readonly game: string;
  /** Every option, resolved. It can be passed to `deal` again. */
  readonly rules: { readonly decks: number; readonly handSize: number };
  /** The stage that the game has reached. */
  readonly phase: string;
  /** The seat that dealt. */
  readonly dealer: number;
  /** The seat whose turn it is. Ask `toAct` who must act: in some phases several must, or nobody. */
  readonly turn: number;
  /** How the game ended, or `null` while it goes on. */
  readonly ending: Ending | null;
  /** The players, by seat. Seats count up clockwise from 0. */
  readonly players: readonly { readonly hand: readonly C[] }[];
  /** The undealt cards, bottom first: the last is drawn next. */
  readonly stock: readonly C[];
  /** The names of the code variants in play, in order. */
  readonly variants: readonly string[];
  /** Each variant's own data, by name. Every viewer sees it. */
  readonly variantData: { readonly [name: string]: Json };
  /** The settings of the variants that have some, by name. It is absent if none has. */
  readonly variantSettings?: { readonly [name: string]: Json };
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
  /** Where it lay. Of two equal cards, the first in a hand goes, and the higher in a pile. */
  readonly from: Place;
  /** Where it goes: the end of a hand, the top of a pile, or an empty slot. */
  readonly to: Place;
}

/** What a view adds to the shape of a state. */
export interface Viewpoint {
  /** Whose view this is; `null` for a spectator. */
  readonly viewer: number | null;
  /** The viewer's own hand; empty for a spectator. */
  readonly hand: readonly Card[];
}

/** Cards went from the stock into a hand. Others get `"??"` for each card. */
export interface DrewEvent<C extends ViewCard = Card> {
  readonly type: "drew";
  readonly player: number;
  readonly cards: readonly C[];
}

/**
 * The events of all games. `turnBegan` also marks a Palace player going again, or, with `outOfTurn`, taking the
 * turn with a play. `wentOut` has `resigned` and the seat's `cards` if it resigned. A `variant` event has `moved`
 * if an action moved cards, and `detail` then names the action; only two seats see the cards that pass between
 * their hands.
 */
export type CommonEvent =
  | DrewEvent
  | { readonly type: "turnBegan"; readonly player: number; readonly outOfTurn?: true }
  | {
      readonly type: "wentOut";
      readonly player: number;
      readonly resigned?: true;
      readonly cards?: readonly Card[];
    }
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
 *   while (!game.score(state).over) state = game.applyMove(state, game.legalMoves(state)[0]!);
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
  readonly move: { readonly type: string; readonly player: number };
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

/** The view of a seat, not of a spectator. */
export type SeatView<G extends GameTypes> = G["view"] & { readonly viewer: number };

/** An event that has been through `eventsFor`, and is safe to send to its `viewer`. */
export type SafeEvent<G extends GameTypes> = (Exclude<G["event"], DrewEvent> | DrewEvent<ViewCard>) & {
  readonly viewer: number | null;
};

/** What `deal` takes. */
export interface DealOptions<G extends GameTypes> {
  /** How many play: 2 to 12, as far as the cards go. */
  readonly players: number;
  /** Fixes the shuffle. Whoever knows or guesses it knows every card, so a server should leave it out. */
  readonly seed?: Seed | undefined;
  /** In place of a seed: the whole pack in dealing order, first card first. */
  readonly order?: readonly Card[] | undefined;
  /** The seat that deals; the last one by default. */
  readonly dealer?: number | undefined;
  /** The house rules. What is left out has its default. */
  readonly rules?: G["options"] | undefined;
}

/** Why a move is not legal. */
export interface Refusal {
  readonly ok: false;
  /** The kind of problem, stable across releases. */
  readonly code: MoveErrorCode;
  /** The cause, in words that a player can be shown. */
  readonly message: string;
  /** The exact cause, for `createFormatter` to put in another language. `checkMove` always gives it. */
  readonly reason?: Reason;
}

/** The answer of `checkMove`: a clean copy of the move, or why it is refused. */
export type MoveCheck<G extends GameTypes> = { readonly ok: true; readonly move: G["move"] } | Refusal;

/** The result of `step`. All of it is secret until it has been through `viewFor` and `eventsFor`. */
export interface Step<G extends GameTypes> {
  /** The next state. */
  readonly state: G["state"];
  /** What happened, in order. */
  readonly events: readonly G["event"][];
  /** Whether taking the move back is fair: the game goes on, and the mover learned nothing from it. */
  readonly reversible: boolean;
}

/** A mutable, unchecked copy of a game, for search. It runs the same rules code as `applyMove`. */
export interface Simulation<G extends GameTypes> {
  /** The seats that must act. */
  readonly toAct: () => readonly number[];
  /**
   * The moves of a seat, on turn or not; by default those of the first to act. Moves that differ only by suit in Palace, or by
   * which empty side or corner they use, are given once, unless a variant has hooks.
   */
  readonly moves: (seat?: number) => readonly G["move"][];
  /** Makes a move, which must be legal: an illegal one leaves the simulation meaningless. */
  readonly play: (move: G["move"]) => void;
  /** The score now. */
  readonly score: () => Score;
  /** An independent copy. */
  readonly clone: () => Simulation<G>;
  /** The state itself, not a copy: valid until the next `play`. */
  readonly peek: () => G["state"];
}
