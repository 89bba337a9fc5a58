import type { Card, ViewCard } from "../cards/card";
import type { Messages } from "./api/messages";
import type { CommonEvent, CommonState, GameTypes, SeatView } from "./api/types";
import type { Combined } from "./api/variant";
import type { BareRefusal } from "./text/refusal";
import type { Option } from "./validation/options";
import type { Reader } from "./validation/schema";
import type { HookName, Hooks } from "./variants/hooks";

/** What the hooks that decide a seat's moves may know. */
export interface SeatKnowledge<G extends GameTypes> {
  readonly view: SeatView<G>;
  readonly combined: Combined<G>;
}

/** Some sets of cards. */
export type Sets = readonly (readonly Card[])[];

/** What the rules need in order to list and check one seat's moves. */
export interface LegalityContext<G extends GameTypes> {
  readonly hooks: Hooks<G>;
  /** Whether to list only one move from each group of equivalent moves. */
  readonly grouped: boolean;
  /** It is present if any variant has a hook that is given a view. */
  readonly seat?: SeatKnowledge<G> & {
    /** The sets of cards that variants let this seat play. */
    readonly plays: Sets;
    /** Set once the variants have forbidden every move, so that the game can go on. */
    readonly ignoresVetoes: boolean;
    /** The forms of a move that the variants allow: none if it is forbidden, and one for each choice. */
    readonly allowed: (move: G["move"]) => readonly G["move"][];
  };
}

/** What the rules need in order to make a move, and where they report on it. */
export interface PerformContext<G extends GameTypes> {
  readonly engine: Engine<G>;
  readonly hooks: Hooks<G>;
  /** Where events go, if the caller wants them. */
  readonly events?: (G["event"] | CommonEvent)[] | undefined;
  /** The name of the variant that offered the move's `choice`. */
  readonly askedBy?: string | undefined;
  /** Set once the result depends on something that the mover could not see. */
  revealed: boolean;
}

/** The fields of a new state that the core fills in. */
export type Start<G extends GameTypes> = Pick<
  CommonState,
  "dealer" | "turn" | "variants" | "variantData" | "variantSettings" | "emptySeats"
> & { readonly rules: G["rules"] };

/** A list of cards in a state or view, and the name of its field. */
export type CardList = readonly [field: string, cards: readonly (ViewCard | null)[]];

/**
 * The fields of a move after `type` and `player`, in the order that its text has them. A number means that the
 * field is a slot below that number, and a list means that it is one of those spots.
 */
export type MoveFields = Readonly<Record<string, "card" | "card?" | "cards" | number | readonly string[]>>;

/** The rules for plays beyond the usual ones, which may be made out of turn. */
export interface ExtraPlays<G extends GameTypes> {
  /** The seats that need not act, but might have a move. */
  readonly mayAct: (state: G["state"], hooks: Hooks<G>) => readonly number[];
  /** The sets of cards that variants let a seat play. */
  readonly offered: (seat: SeatKnowledge<G>, hooks: Hooks<G>) => Sets;
  /** If a move plays one of those sets, the move with its cards in the order of that set. */
  readonly inOfferedOrder: (move: G["move"], plays: Sets) => G["move"] | undefined;
}

/**
 * One game's rules, which the core wraps into a `Game`. The functions that list and check moves read only what the
 * mover's view holds, so the core passes them views as well as states.
 */
export interface Engine<G extends GameTypes> {
  readonly id: G["state"]["game"];
  readonly presets: { readonly [Name in G["preset"]]: G["options"] };
  /** Checks options, given as plain JSON, and fills in the defaults. */
  readonly resolveRules: (options: unknown) => G["rules"];
  /** Every option that `resolveRules` takes. */
  readonly options: Readonly<Record<string, Option>>;
  /** The English label of each option, in the order of a form. */
  readonly labels: Readonly<Record<string, string>>;
  readonly maxDecks: number;
  readonly cardsToDeal: (rules: G["rules"], players: number) => number;
  /** Makes the first state. `pack` is in dealing order. */
  readonly deal: (
    start: Start<G>,
    players: number,
    pack: readonly Card[],
    context: PerformContext<G>,
  ) => G["state"];
  /** Checks the shape of a position, given as plain JSON, and makes a state of it, which may be inconsistent. */
  readonly position: (
    json: unknown,
    start: (rules: G["rules"], players: number, emptySeats?: readonly number[]) => Start<G>,
  ) => G["state"];

  /** These check the shape of a state, and of a view without its `viewer` and `hand`. */
  readonly shapes: Readonly<Record<"state" | "view", Reader<G["state"]>>>;
  /** Whether a stored game whose ending is `"out"` really ended by a resignation, as releases before 2.0.0 wrote it. */
  readonly endedByResignation: (state: G["state"]) => boolean;
  /** Throws if play could not go on from this state. The core checks the seats and the pack. */
  readonly checkConsistency: (state: G["state"]) => void;
  /** Every list of cards in a state. Together they hold the pack. */
  readonly cardLists: (state: G["state"]) => CardList[];
  /** Makes a working copy, whose objects are new and whose lists are shared with `state`. */
  readonly copy: (state: G["state"]) => G["state"];

  readonly moveFields: Readonly<Record<string, MoveFields>>;
  readonly toAct: (state: G["state"]) => readonly number[];
  /** The moves of a seat that must or may act. */
  readonly movesOf: (state: G["state"], seat: number, context: LegalityContext<G>) => G["move"][];
  /** Refuses a move that the phase or the size of the table rules out, whoever's turn it is. */
  readonly checkPhase?: (state: G["state"], move: G["move"]) => BareRefusal | undefined;
  /** Checks a well-formed move of a seat that must or may act. */
  readonly checkMove: (
    state: G["state"],
    move: G["move"],
    context: LegalityContext<G>,
  ) => BareRefusal | undefined;
  readonly extraPlays?: ExtraPlays<G>;
  /** Makes a legal move by changing a working copy. */
  readonly perform: (state: G["state"], move: G["move"], context: PerformContext<G>) => void;
  /** Takes the cards of a resigning seat out of play in a working copy, and returns them. */
  readonly discardCardsOf: (state: G["state"], seat: number) => readonly Card[];
  /** Lets the game go on after a seat has resigned. */
  readonly playOnWithout: (state: G["state"], seat: number, context: PerformContext<G>) => void;

  /** The hooks that only this game calls. */
  readonly ownHooks: readonly HookName[];
  /** Answers a variant's call of `fits`, whose argument has not been checked. */
  readonly fits: (state: G["state"], asked: Readonly<Record<string, unknown>>, hooks: Hooks<G>) => boolean;
  /** Whether the options give a card an effect. */
  readonly hasEffect: (card: Card, rules: G["rules"]) => boolean;

  readonly cardCounts: (state: G["state"]) => number[];
  /** The points by seat. Seats that are left in a game which resignations ended score as if they had gone out. */
  readonly points: (state: G["state"]) => number[];
  /** The seats that went out, in order. */
  readonly out: (state: G["state"]) => readonly number[];

  /** A player as a viewer sees them. `own` says whether the viewer is that player. */
  readonly conceal: (player: G["state"]["players"][number], own: boolean) => G["view"]["players"][number];
  /** The reverse of `conceal`. `take` supplies unseen cards. */
  readonly reveal: (
    player: G["state"]["players"][number],
    own: boolean,
    take: (count: number) => Card[],
  ) => G["state"]["players"][number];
  /** The cards that everyone knows to be in a hidden hand. */
  readonly known?: (player: G["state"]["players"][number]) => readonly Card[];
  /** The fields of a player that other viewers get as a fixed value, and not as a row of `"??"`. */
  readonly secretFields: readonly string[];

  /** The English of every refusal and event. */
  readonly messages: Messages<G>;
  /** The English label of each type of move. */
  readonly moveLabels: object;
  /** The fields that each type of event must have. */
  readonly eventFields: Readonly<Record<string, readonly string[]>>;
}
