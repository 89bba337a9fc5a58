import type { Card, ViewCard } from "../cards/card";
import type { CommonEvent, CommonState, GameTypes, Refusal } from "./api/types";
import type { Reader } from "./validation/schema";

/** What listing and checking moves rest on, beside the table. */
export interface LegalityContext<G extends GameTypes> {
  readonly rules: G["rules"];
  /** The variants' `fits` hooks as one, if there are any. */
  readonly fits: ((placement: G["placement"], usual: boolean) => boolean) | undefined;
  /** Whether the variants' `allow` hooks let a move pass, if there are any. */
  readonly permits: ((move: G["move"]) => boolean) | undefined;
  /** List one move of each group of equivalent ones. */
  readonly grouped: boolean;
}

/** The game's own primitives, from which the actions of `afterMove` are built. */
interface GameActions<G extends GameTypes> {
  readonly played: readonly Card[];
  readonly draw: (seat: number, count: number) => void;
  readonly seatAfter: (seat: number) => number;
  readonly actions: G["actions"];
}

/** What one move is performed with, beside the table. */
export interface PerformContext<G extends GameTypes> extends Pick<LegalityContext<G>, "rules" | "fits"> {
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

/** The fields of a new state that the core fills in. */
export type Start<G extends GameTypes> = Pick<CommonState, "dealer" | "turn" | "variants" | "variantData"> & {
  readonly rules: G["rules"];
};

/** A list of cards in a state or view, and the name of its field. */
export type CardList = readonly [field: string, cards: readonly (ViewCard | null)[]];

/**
 * The fields of a move after `type` and `player`, in the order that its text has them. A number
 * stands for an index below it, and a list for one of its words.
 */
export type MoveFields = Readonly<Record<string, "card" | "card?" | "cards" | number | readonly string[]>>;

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
  /** Checks the shape of a position, given as plain JSON, and makes a state of it, not yet checked for sense. */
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
  /** The moves of a seat that must act. */
  readonly movesOf: (state: G["state"], seat: number, context: LegalityContext<G>) => G["move"][];
  /** Faults that come before `not-your-turn` and that the shape of the move alone does not show. */
  readonly earlyRefusalOf?: (state: G["state"], move: G["move"]) => Refusal | undefined;
  /** Judges a well-formed move of a seat that must act. */
  readonly refusalOf: (
    state: G["state"],
    move: G["move"],
    context: LegalityContext<G>,
  ) => Refusal | undefined;
  /** Makes a legal move by changing `table`, which is a `copy`. */
  readonly perform: (state: G["state"], move: G["move"], context: PerformContext<G>) => void;

  readonly cardCounts: (state: G["state"]) => number[];
  readonly points: (state: G["state"]) => number[];
  /** The seats that went out, in order. */
  readonly out: (state: G["state"]) => readonly number[];

  /** A player's fields that the viewer may not know in full, as the viewer gets them. */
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

  /** A log line for an event of this game's own, or `undefined` if it is none. */
  readonly describe: (event: G["event"], name: (seat: number) => string) => string | undefined;
}
