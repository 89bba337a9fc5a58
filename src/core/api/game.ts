import type { Random } from "../../cards/random";
import type { Reason } from "../../errors/reason";
import type {
  DealOptions,
  GameTypes,
  Json,
  Refusal,
  SafeEvent,
  Score,
  SeatView,
  Simulation,
  Step,
} from "./types";
import type { VariantOf } from "./variant";

/**
 * A game: {@link GameMembers}, and any members of its own, such as `palace.situation`. Only this package
 * implements it, and minor releases may add members.
 */
export type Game<G extends GameTypes> = GameMembers<G> & G["extras"];

/** What every game can do. Each function works detached from its object, and changes no argument. */
export interface GameMembers<G extends GameTypes> {
  /** `"palace"` or `"kings-corner"`. */
  readonly id: G["state"]["game"];

  /** Named rule sets, to pass as `rules`, or to build on with `mergeRules`. */
  readonly presets: { readonly [Name in G["preset"]]: G["options"] };

  /**
   * The first state. With neither `seed` nor `order` the shuffle comes from `crypto.getRandomValues`,
   * which is what a server should use.
   *
   * @example
   * ```ts
   * import { mergeRules, palace } from "cardshed";
   *
   * palace.deal({ players: 4, seed: "demo", rules: mergeRules(palace.presets.backpacker, { jokers: 2 }) });
   * ```
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * kingsCorner.deal({ players: 4, seed: "demo", rules: { handSize: 5, draw: "start" } });
   * ```
   */
  readonly deal: (options: DealOptions<G>) => G["state"];

  /**
   * A state in the play phase, built from the state's own fields, for puzzles and tests. No card is drawn,
   * and cards that are not named are out of play. A position that play cannot go on from is `invalid-state`.
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * palace.fromPosition({ players: [{ hand: ["5H", "TS"] }, { hand: ["9C"] }], pile: ["KD"] });
   * ```
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * kingsCorner.fromPosition({ players: [{ hand: ["8H", "KS"] }, { hand: ["2C"] }], piles: { N: ["9C"] } });
   * ```
   */
  readonly fromPosition: (position: G["position"]) => G["state"];

  /** Whose turn it is, as the seats that must act: all who have yet to arrange, else the one on turn, and none once over. */
  readonly toAct: (stateOrView: G["state"] | G["view"]) => readonly number[];

  /**
   * Every legal move, once for each set of cards, in a fixed order. A state gives those of all who must
   * act, and then, by seat, any that can be made out of turn. A view gives only its viewer's.
   */
  readonly legalMoves: (stateOrView: G["state"] | G["view"]) => readonly G["move"][];

  /**
   * Checks any value as a move, and never throws on it. It accepts exactly the legal moves, their cards in
   * any order. On a view it accepts only the viewer's, so a server can check a client's move with it.
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * const state = palace.deal({ players: 2 });
   * const check = palace.checkMove(palace.viewFor(state, 0), { type: "pickUp", player: 0 });
   * if (!check.ok) console.log(check.code, check.message);
   * ```
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * const state = kingsCorner.deal({ players: 2 });
   * const check = kingsCorner.checkMove(kingsCorner.viewFor(state, 1), { type: "endTurn", player: 1 });
   * if (!check.ok) console.log(check.message); // It is not your turn
   * ```
   */
  readonly checkMove: (
    stateOrView: G["state"] | G["view"],
    move: unknown,
  ) => { readonly ok: true; readonly move: G["move"] } | (Refusal & { readonly reason: Reason });

  /** The next state, frozen, sharing its unchanged parts. It throws what `checkMove` reports. */
  readonly applyMove: (state: G["state"], move: G["move"]) => G["state"];

  /**
   * As `applyMove`, with the events of the move and whether an undo of it would be fair. It takes moves only:
   * a resignation goes to `resign`, and {@link replayRecord} gives the steps of a game that has one.
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * const start = kingsCorner.deal({ players: 2 });
   * const { events } = kingsCorner.step(start, { type: "endTurn", player: 0 });
   * for (const event of kingsCorner.eventsFor(events, 1)) console.log(kingsCorner.formatEvent(event));
   * ```
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * const start = palace.fromPosition({ players: [{ hand: ["TH", "9D"] }, { hand: ["5C"] }], pile: ["4C"] });
   * const { events } = palace.step(start, { type: "play", player: 0, cards: ["TH"] });
   * for (const event of palace.eventsFor(events, 1)) console.log(palace.formatEvent(event));
   * ```
   */
  readonly step: (state: G["state"], move: G["move"]) => Step<G>;

  /**
   * Takes a seat out of the game, at any time. Its cards leave play face up, it keeps its points, and it takes
   * the lowest place still free. The others play on until only one is left. No variant's hook runs.
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * const { state } = palace.resign(palace.deal({ players: 2 }), 0);
   * palace.score(state).winners; // [1]
   * ```
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * const { state } = kingsCorner.resign(kingsCorner.deal({ players: 2 }), 0);
   * kingsCorner.score(state).winners; // [1]
   * ```
   */
  readonly resign: (state: G["state"], seat: number) => Step<G>;

  /** The score, at any time. On the view of an unfinished game, points are counts of cards. */
  readonly score: (stateOrView: G["state"] | G["view"]) => Score;

  /**
   * What a seat may know, or with `null` a spectator. Once the game is over it hides nothing.
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * const view = palace.viewFor(palace.deal({ players: 2 }), 0);
   * view.players[1]?.hand; // ["??", "??", "??"]
   * ```
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * const view = kingsCorner.viewFor(kingsCorner.deal({ players: 2, rules: { handSize: 2 } }), 0);
   * view.players[1]?.hand; // ["??", "??"]
   * ```
   */
  readonly viewFor: {
    (state: G["state"], seat: number): SeatView<G>;
    (state: G["state"], seat: number | null): G["view"];
  };

  /** The events as a seat may see them, or with `null` a spectator. */
  readonly eventsFor: (events: readonly G["event"][], seat: number | null) => readonly SafeEvent<G>[];

  /**
   * A state that has this view: the unseen cards are dealt uniformly into the hidden places, and known
   * cards stay in their hand. It infers nothing more from earlier play.
   */
  readonly sampleState: (view: G["view"], random: Random) => G["state"];

  /**
   * A mutable, unchecked copy of a state, for search.
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * const simulation = kingsCorner.simulate(kingsCorner.deal({ players: 2, seed: 1 }));
   * while (simulation.toAct().length > 0) simulation.play(simulation.moves()[0]!);
   * console.log(simulation.score().winners);
   * ```
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * const simulation = palace.simulate(palace.deal({ players: 2, seed: 1 }));
   * while (simulation.toAct().length > 0) simulation.play(simulation.moves()[0]!);
   * console.log(simulation.score().winners);
   * ```
   */
  readonly simulate: (state: G["state"]) => Simulation<G>;

  /** A checked state from an object, or from JSON text of at most 1 MB. An error names the field at fault. */
  readonly parseState: (json: unknown) => G["state"];

  /** As `parseState`, for a view. Any other copy of a view is checked again on every call, which is slower. */
  readonly parseView: (json: unknown) => G["view"];

  /**
   * Every state from `start` on. An error says which move failed. It takes moves only: to store and replay a game
   * with its resignations, use a table's record or {@link toRecord}, and {@link replayRecord}.
   */
  readonly replay: (start: G["state"], moves: readonly G["move"][]) => readonly G["state"][];

  /**
   * A move as text, without its seat: `play 7H 7S`, `flip 2`, `movePile N NE`, `play XR choose 2`. A resignation is
   * not a move, so store a game as a table or by {@link toRecord}, which keep them.
   */
  readonly formatMove: (move: G["move"]) => string;

  /**
   * Reads what `formatMove` writes, in any case, and as people type it: `pick-up`, `play 10♥ to NE`. It reads moves
   * only: {@link replayRecord} reads a stored game, resignations included.
   */
  readonly parseMove: (text: string, seat: number) => G["move"];

  /**
   * A line of a game log, in English. `names` are by seat; a number, as `map` passes, is ignored.
   * A raw `drew` event shows its cards.
   */
  readonly formatEvent: (event: G["event"] | SafeEvent<G>, names?: readonly string[] | number) => string;

  /** A new game with these variants plugged in, after any that this one has. */
  readonly withVariants: {
    // Separate overloads let TypeScript infer the data of each variant that is written inline.
    <A = Json>(first: VariantOf<G, A>): Game<G>;
    <A = Json, B = Json>(first: VariantOf<G, A>, second: VariantOf<G, B>): Game<G>;
    <A = Json, B = Json, C = Json>(
      first: VariantOf<G, A>,
      second: VariantOf<G, B>,
      third: VariantOf<G, C>,
    ): Game<G>;
    (...variants: readonly VariantOf<G, unknown>[]): Game<G>;
  };
}
