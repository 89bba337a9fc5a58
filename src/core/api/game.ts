import type { Random } from "../../cards/random";
import type {
  DealOptions,
  GameTypes,
  Json,
  MoveCheck,
  RecordEntry,
  SafeEvent,
  Score,
  SeatView,
  Simulation,
  Step,
} from "./types";
import type { VariantOf } from "./variant";

/**
 * A game, such as `palace` or `kingsCorner`. Its functions, `deal`, `legalMoves`, `applyMove` and the rest, are
 * described under {@link GameMembers}. A game may also have members of its own, such as `palace.situation`. Only this
 * package implements this type, and minor releases may add members.
 */
export type Game<G extends GameTypes> = GameMembers<G> & G["extras"];

/** The functions that every game has. None of them changes its arguments, and each can be called without its object. */
export interface GameMembers<G extends GameTypes> {
  /** `"palace"` or `"kings-corner"`. */
  readonly id: G["state"]["game"];

  /** Named rule sets, to pass as `rules`, or to build on with `mergeRules`. */
  readonly presets: { readonly [Name in G["preset"]]: G["options"] };

  /**
   * Shuffles and deals, and returns the first state. Without a `seed` or an `order`, the shuffle comes from
   * `crypto.getRandomValues`, which is what a server should use.
   *
   * @example
   * ```ts
   * import { mergeRules, palace } from "cardshed";
   *
   * palace.deal({
   *   players: 4,
   *   seed: "demo",
   *   rules: mergeRules(palace.presets.backpacker, { jokers: 2 }),
   * });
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
   * Builds a state in the play phase from some of its fields, for puzzles, tutorials and tests. Cards may be written
   * in any way that `parseCard` reads. Cards that are not named are out of play, and nothing is drawn. It throws
   * `invalid-state` if play could not go on from the position.
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * palace.fromPosition({
   *   players: [{ hand: ["5H", "TS"] }, { hand: ["9C"] }],
   *   pile: ["KD"],
   * });
   * ```
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * kingsCorner.fromPosition({
   *   players: [{ hand: ["8H", "KS"] }, { hand: ["2C"] }],
   *   piles: { N: ["9C"] },
   * });
   * ```
   */
  readonly fromPosition: (position: G["position"]) => G["state"];

  /** The seats that must act. That is the current player, or all who have yet to arrange, or nobody once the game is over. */
  readonly toAct: (stateOrView: G["state"] | G["view"]) => readonly number[];

  /**
   * Lists the legal moves in a fixed order, once for each set of cards. For a state it lists the moves of all who must
   * act, followed by any that can be made out of turn. For a view it lists only the viewer's moves. It never lists
   * a resignation.
   */
  readonly legalMoves: (stateOrView: G["state"] | G["view"]) => readonly G["move"][];

  /**
   * Checks whether any value is a legal move, and never throws because of that value. It accepts exactly the moves
   * that `legalMoves` lists, with their cards in any order. On a view it accepts only the viewer's moves, so a server
   * can use it to check what a client sent.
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
   * const check = kingsCorner.checkMove(kingsCorner.viewFor(state, 1), {
   *   type: "endTurn",
   *   player: 1,
   * });
   * if (!check.ok) console.log(check.message); // It is not your turn
   * ```
   */
  readonly checkMove: (stateOrView: G["state"] | G["view"], move: unknown) => MoveCheck<G>;

  /**
   * Makes a move or a resignation, and returns the next state. That state is frozen, and shares its unchanged parts
   * with the old one. An illegal move throws the error that `checkMove` would report.
   */
  readonly applyMove: (state: G["state"], move: RecordEntry<G>) => G["state"];

  /**
   * Does what `applyMove` does, and also returns the events of the move and whether it would be fair to undo it.
   *
   * @example
   * ```ts
   * import { kingsCorner } from "cardshed";
   *
   * const start = kingsCorner.deal({ players: 2 });
   * const { events } = kingsCorner.step(start, { type: "endTurn", player: 0 });
   * for (const event of kingsCorner.eventsFor(events, 1))
   *   console.log(kingsCorner.formatEvent(event));
   * ```
   *
   * @example
   * ```ts
   * import { palace } from "cardshed";
   *
   * const start = palace.fromPosition({
   *   players: [{ hand: ["TH", "9D"] }, { hand: ["5C"] }],
   *   pile: ["4C"],
   * });
   * const { events } = palace.step(start, { type: "play", player: 0, cards: ["TH"] });
   * for (const event of palace.eventsFor(events, 1)) console.log(palace.formatEvent(event));
   * ```
   */
  readonly step: (state: G["state"], move: RecordEntry<G>) => Step<G>;

  /**
   * Takes a seat out of the game, at any time. It is the same as `step` with `{ type: "resign", player: seat }`. The
   * seat's cards leave play face up, it keeps its points, and it takes the lowest place that is still free. The others
   * play on until only one is left. The variants' `onResign` and `endsGame` hooks run, but `afterMove` does not.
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

  /** Returns the score, at any time. On the view of an unfinished game, the points are counts of cards. */
  readonly score: (stateOrView: G["state"] | G["view"]) => Score;

  /**
   * Returns what a seat may know of a state. Pass `null` for a spectator. Once the game is over, a view hides nothing.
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
   * const view = kingsCorner.viewFor(
   *   kingsCorner.deal({ players: 2, rules: { handSize: 2 } }),
   *   0,
   * );
   * view.players[1]?.hand; // ["??", "??"]
   * ```
   */
  readonly viewFor: {
    (state: G["state"], seat: number): SeatView<G>;
    (state: G["state"], seat: number | null): G["view"];
  };

  /** Returns the events as a seat may see them. Pass `null` for a spectator. */
  readonly eventsFor: (events: readonly G["event"][], seat: number | null) => readonly SafeEvent<G>[];

  /**
   * Returns a random state that has this view. The unseen cards are dealt uniformly into the hidden places, and
   * cards that are known to be in a hand stay there. Nothing else is inferred from earlier play.
   */
  readonly sampleState: (view: G["view"], random: Random) => G["state"];

  /**
   * Returns a mutable copy of a state for search. It plays moves without checking them.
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

  /** Loads a state from an object, or from JSON text of at most 1 MB. If it is damaged, the error names the field at fault. */
  readonly parseState: (json: unknown) => G["state"];

  /** Loads a view as `parseState` loads a state. A view that has not been through it is checked on every call, which is slower. */
  readonly parseView: (json: unknown) => G["view"];

  /** Plays a list of moves and resignations, and returns every state from `start` on. An error says which one failed. */
  readonly replay: (start: G["state"], moves: readonly RecordEntry<G>[]) => readonly G["state"][];

  /** Writes a move without its seat, such as `play 7H 7S`, `movePile N NE`, `play XR choose 2` or `resign`. */
  readonly formatMove: (move: RecordEntry<G>) => string;

  /**
   * Reads what `formatMove` writes. Case does not matter, and cards may be written in any way that `parseCard` reads.
   * It does not look at a position, so use {@link readMove} for what players type.
   */
  readonly parseMove: {
    (text: `${G["move"]["type"]}${string}`, seat: number): G["move"];
    (text: string, seat: number): RecordEntry<G>;
  };

  /**
   * Writes an event as a line of a game log, in English. `names` are the players' names by seat, and an index from
   * `events.map(formatEvent)` is ignored. A `drew` event that has not been through `eventsFor` shows its cards.
   */
  readonly formatEvent: (event: G["event"] | SafeEvent<G>, names?: readonly string[] | number) => string;

  /** Returns a new game with these custom variants plugged in, after any that this game already has. */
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
