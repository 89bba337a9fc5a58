import type { Card, ViewCard } from "../cards/card";
import type { MoveErrorCode } from "../errors";
import type { Reason } from "../errors/reason";
import type { Messages } from "./api/messages";
import type { CommonEvent, CommonState, GameTypes, Transfer } from "./api/types";
import type { Reader } from "./validation/schema";

/** The options, and the variants' `fits` hooks as one if there are any. */
export interface FitContext<G extends GameTypes> {
  readonly rules: Required<G["rules"]>;
  readonly fits:
    | ((placement: G["placement"], usual: boolean, data: CommonState["variantData"]) => boolean)
    | undefined;
}

/** The options and variant hooks used to list and validate one seat's moves. */
export interface LegalityContext<G extends GameTypes> extends FitContext<G> {
  /** Whether the variants' `allow` hooks let a move pass, if there are any. */
  readonly permits: ((move: G["move"]) => boolean) | undefined;
  /** The sets of cards that the variants' `plays` hooks offer this seat, if there are any such hooks. */
  readonly plays: readonly (readonly Card[])[] | undefined;
  /** List one move of each group of equivalent ones. */
  readonly grouped: boolean;
}

/** What a game supplies for the actions of `afterMove`. The core checks the seats and cards passed to these. */
export interface GameActions<G extends GameTypes> {
  readonly played: readonly Card[];
  /** Whether actions may change a seat's cards. */
  readonly isActive: (seat: number) => boolean;
  readonly draw: (seat: number, count: number) => void;
  readonly seatAfter: (seat: number) => number;
  readonly give: (from: number, to: number, cards: readonly Card[]) => void;
  readonly swapHands: (one: number, other: number) => void;
  /** The actions that only this game has. `report` adds the event of one that moves cards. */
  readonly others: (report: (action: string, moved: readonly Transfer[]) => void) => G["actions"];
}

/** The options, variant hooks and outputs of one move as it is made. */
export interface PerformContext<G extends GameTypes> extends FitContext<G> {
  /** Runs the `afterMove` hooks, if there are any, and gives the seat that they want next. */
  readonly afterMove:
    | ((
        state: G["state"],
        move: G["move"],
        own: GameActions<G>,
        context: PerformContext<G>,
      ) => number | undefined)
    | undefined;
  /** Where events go, if anybody wants them. */
  readonly events: (G["event"] | CommonEvent)[] | undefined;
  /** Set once the outcome depends on something that the mover could not see. */
  revealed: boolean;
}

/** A refusal before it is put into words. */
export type Objection = [code: MoveErrorCode, reason: Reason];

/** The fields of a new state that the core fills in. */
export type Start<G extends GameTypes> = Pick<CommonState, "dealer" | "turn" | "variants" | "variantData"> & {
  readonly rules: G["rules"];
};

/** A list of cards in a state or view, and the name of its field. */
export type CardList = readonly [field: string, cards: readonly (ViewCard | null)[]];

/**
 * The fields of a move after `type` and `player`, in the order that its text has them. A number
 * stands for a slot below it, and a list for one of its spots.
 */
export type MoveFields = Readonly<Record<string, "card" | "card?" | "cards" | number | readonly string[]>>;

/** The part of a game's rules about plays beyond the usual ones, which may come out of turn. */
export interface ExtraPlays<G extends GameTypes> {
  /** The seats that need not act, but might have a move. `hooked` says whether there is a `plays` hook. */
  readonly mayAct: (state: G["state"], hooked: boolean) => readonly number[];
  /** The cards that a `plays` hook may name for a seat, or `undefined` if this is no time to ask it. */
  readonly cardsOf: (state: G["state"], seat: number) => readonly Card[] | undefined;
  /** A legal move with its cards in the order that they land, if a `plays` hook decides that order. */
  readonly inHookOrder: (move: G["move"], plays: readonly (readonly Card[])[]) => G["move"] | undefined;
}

/**
 * One game's rules. The core wraps them into a `Game`. Listing and checking read only what the mover's
 * view holds, so the core passes them views as well as states.
 */
export interface Engine<G extends GameTypes> {
  readonly id: G["state"]["game"];
  readonly presets: { readonly [Name in G["preset"]]: G["options"] };
  /** Checks options, given as plain JSON, and fills in the defaults. */
  readonly resolveRules: (options: unknown) => G["rules"];
  readonly maxDecks: number;
  readonly cardsToDeal: (rules: G["rules"], players: number) => number;
  /** `pack` is in dealing order. */
  readonly deal: (start: Start<G>, players: number, pack: readonly Card[]) => G["state"];
  /** Checks the shape of a position, given as plain JSON, and makes a state of it, which may be inconsistent. */
  readonly position: (json: unknown, start: (rules: G["rules"], players: number) => Start<G>) => G["state"];

  /** Check the shape of a state, or of a view less its `viewer` and `hand`, given as plain JSON. */
  readonly shapes: Readonly<Record<"state" | "view", Reader<G["state"]>>>;
  /** Throws if play could not go on from this state. The core checks the seats and the pack. */
  readonly checkConsistency: (state: G["state"]) => void;
  /** Everywhere that cards lie. Together these hold the pack. */
  readonly cardLists: (state: G["state"]) => CardList[];
  /** A working copy, with each list of cards or seats passed through `list`. */
  readonly copy: (state: G["state"], list: <T>(list: readonly T[]) => readonly T[]) => G["state"];

  readonly moveFields: Readonly<Record<string, MoveFields>>;
  readonly toAct: (state: G["state"]) => readonly number[];
  /** The moves of a seat that must or may act. */
  readonly movesOf: (state: G["state"], seat: number, context: LegalityContext<G>) => G["move"][];
  /** Faults that come before `not-your-turn` and that the shape of the move alone does not show. */
  readonly earlyObjectionTo?: (state: G["state"], move: G["move"]) => Objection | undefined;
  /** Checks a well-formed move of a seat that must or may act. */
  readonly objectionTo: (
    state: G["state"],
    move: G["move"],
    context: LegalityContext<G>,
  ) => Objection | undefined;
  readonly extraPlays?: ExtraPlays<G>;
  /** Makes a legal move by changing a working copy. */
  readonly perform: (state: G["state"], move: G["move"], context: PerformContext<G>) => void;
  /** Takes a seat's cards out of a working copy whose `resigned` already lists it, and lets the game go on. */
  readonly resign: (state: G["state"], seat: number, context: PerformContext<G>) => void;

  readonly cardCounts: (state: G["state"]) => number[];
  readonly points: (state: G["state"]) => number[];
  /** The seats that went out, in order. */
  readonly out: (state: G["state"]) => readonly number[];

  /** A player as a viewer sees them. `own` says whether the viewer is that player. */
  readonly conceal: (player: G["state"]["players"][number], own: boolean) => G["view"]["players"][number];
  /** The reverse of `conceal`: `take` gives unseen cards. */
  readonly reveal: (
    player: G["state"]["players"][number],
    own: boolean,
    take: (count: number) => Card[],
  ) => G["state"]["players"][number];
  /** Cards that everyone knows to be in a hidden hand. */
  readonly known?: (player: G["state"]["players"][number]) => readonly Card[];
  /** A player's fields that others get as a fixed value, not as a row of `"??"`. */
  readonly secretFields: readonly string[];

  /** The English of every refusal and event. */
  readonly messages: Messages<G>;
}
