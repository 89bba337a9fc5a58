import type { Card, ViewCard } from "../cards/card";
import type { Messages } from "./api/messages";
import type { CommonEvent, CommonState, GameTypes } from "./api/types";
import type { UnwordedRefusal } from "./text/refusal";
import type { Option } from "./validation/options";
import type { Reader } from "./validation/schema";

type VariantData = CommonState["variantData"];

/** What a move has done so far, and what the variants' actions ask of the rest of it. */
export interface MoveOutcome {
  /** The played cards that still have their effects. */
  effective: readonly Card[];
  drawn: readonly Card[];
  burned: boolean;
  reverses: number;
  skips: number;
  /** The seat given to `setTurn`. */
  next: number | undefined;
}

/** Runs the hooks of one kind that act on a working copy. */
export type ActingHooks<G extends GameTypes> = (
  state: G["state"],
  move: G["move"],
  outcome: MoveOutcome,
  context: PerformContext<G>,
) => void;

/** The variants' hooks that a game's rules call, each kind joined into one function if any variant has it. */
export interface RuleHooks<G extends GameTypes> {
  /** `onRefusal` hears the name of each variant that turns a yes into a no. */
  readonly fits?:
    | ((
        placement: G["placement"],
        usual: boolean,
        data: VariantData,
        onRefusal?: (name: string) => void,
      ) => boolean)
    | undefined;
  readonly countsAs?: ((pile: readonly Card[], data: VariantData) => readonly Card[]) | undefined;
  readonly starter?: ((state: G["state"], usual: number) => number) | undefined;
  readonly afterMove?: ActingHooks<G> | undefined;
  readonly afterDraw?: ActingHooks<G> | undefined;
}

/** The options and variant hooks used to decide what fits. */
export interface FitContext<G extends GameTypes> {
  readonly rules: Required<G["rules"]>;
  readonly hooks: RuleHooks<G>;
}

/** The options and variant hooks used to list and validate one seat's moves. */
export interface LegalityContext<G extends GameTypes> extends FitContext<G> {
  /** What the hooks make of a move: none if it is forbidden, and else one for each of its choices. */
  readonly allowed: ((move: G["move"]) => readonly G["move"][]) | undefined;
  /** The sets of cards that the variants' `plays` hooks offer this seat, if there are any such hooks. */
  readonly plays: readonly (readonly Card[])[] | undefined;
  /** What the `mayPickUp` hooks make of the rules' answer, if there are any. */
  readonly mayPickUp: ((usual: boolean) => boolean) | undefined;
  /** List one move of each group of equivalent ones. */
  readonly grouped: boolean;
}

/** The move that an action is part of. */
export interface ActionScope<G extends GameTypes> {
  readonly state: G["state"];
  readonly move: G["move"];
  readonly outcome: MoveOutcome;
  readonly context: PerformContext<G>;
  /** The name of the variant that acts. */
  readonly name: string;
}

/** An action as a hook calls it, so its arguments are unchecked. */
export type Action<G extends GameTypes> = (scope: ActionScope<G>, ...given: unknown[]) => unknown;

/** What a game supplies for the variants' actions. The core checks the seats and cards passed to these. */
export interface GameActions<G extends GameTypes> {
  /** Whether actions may change a seat's cards. */
  readonly isActive: (state: G["state"], seat: number) => boolean;
  readonly draw: (state: G["state"], seat: number, count: number, context: PerformContext<G>) => void;
  readonly seatAfter: (state: G["state"], seat: number) => number;
  readonly give: (state: G["state"], from: number, to: number, cards: readonly Card[]) => void;
  readonly swapHands: (state: G["state"], one: number, other: number) => void;
  /** Answers `Combined.fits`, whose argument is unchecked. */
  readonly fits: (
    state: G["state"],
    asked: Readonly<Record<string, unknown>>,
    context: FitContext<G>,
  ) => boolean;
  /** Whether the options give a card an effect. */
  readonly hasEffect: (card: Card, rules: G["rules"]) => boolean;
  readonly onlyInThisGame: { readonly [Name in keyof G["actions"]]: Action<G> };
}

/** The options, variant hooks and outputs of one move as it is made. */
export interface PerformContext<G extends GameTypes> extends FitContext<G> {
  /** Where events go, if anybody wants them. */
  readonly events: (G["event"] | CommonEvent)[] | undefined;
  /** Set once the outcome depends on something that the mover could not see. */
  revealed: boolean;
  /** The variant that offered the move's `choice`, if another might take it for its own. */
  asker: string | undefined;
}

/** The fields of a new state that the core fills in. */
export type Start<G extends GameTypes> = Pick<
  CommonState,
  "dealer" | "turn" | "variants" | "variantData" | "variantSettings"
> & {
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
  /** The seats that need not act, but might have a move. `hooked` are those that a `plays` hook might serve. */
  readonly mayAct: (state: G["state"], hooked: readonly number[]) => readonly number[];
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
  /** Every option that `resolveRules` takes. */
  readonly options: Readonly<Record<string, Option>>;
  /** Each option in a few words, in the order of a form. */
  readonly labels: Readonly<Record<string, string>>;
  readonly maxDecks: number;
  readonly cardsToDeal: (rules: G["rules"], players: number) => number;
  /** `pack` is in dealing order. */
  readonly deal: (start: Start<G>, players: number, pack: readonly Card[], hooks: RuleHooks<G>) => G["state"];
  /** Checks the shape of a position, given as plain JSON, and makes a state of it, which may be inconsistent. */
  readonly position: (json: unknown, start: (rules: G["rules"], players: number) => Start<G>) => G["state"];

  /** Check the shape of a state, or of a view less its `viewer` and `hand`, given as plain JSON. */
  readonly shapes: Readonly<Record<"state" | "view", Reader<G["state"]>>>;
  /** Throws if play could not go on from this state. The core checks the seats and the pack. */
  readonly checkConsistency: (state: G["state"]) => void;
  /** Everywhere that cards lie. Together these hold the pack. */
  readonly cardLists: (state: G["state"]) => CardList[];
  /** A working copy: new objects that share the lists of `state`. */
  readonly copy: (state: G["state"]) => G["state"];

  readonly moveFields: Readonly<Record<string, MoveFields>>;
  readonly toAct: (state: G["state"]) => readonly number[];
  /** The moves of a seat that must or may act. */
  readonly movesOf: (state: G["state"], seat: number, context: LegalityContext<G>) => G["move"][];
  /** Refuses a move that the phase or the size of the table rules out, whoever's turn it is. */
  readonly checkPhase?: (state: G["state"], move: G["move"]) => UnwordedRefusal | undefined;
  /** Checks a well-formed move of a seat that must or may act. */
  readonly checkMove: (
    state: G["state"],
    move: G["move"],
    context: LegalityContext<G>,
  ) => UnwordedRefusal | undefined;
  readonly extraPlays?: ExtraPlays<G>;
  readonly actions: GameActions<G>;
  /** Makes a legal move by changing a working copy. */
  readonly perform: (state: G["state"], move: G["move"], context: PerformContext<G>) => void;
  /** Takes a seat's cards out of a working copy whose `resigned` already lists it, and lets the game go on. */
  readonly resign: (state: G["state"], seat: number, context: PerformContext<G>) => void;

  readonly cardCounts: (state: G["state"]) => number[];
  /** A seat left alone by resignations has the points of one that went out. */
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
  /** By type of event: the fields that its sentence needs. */
  readonly eventFields: Readonly<Record<string, readonly string[]>>;
}
