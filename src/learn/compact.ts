import type { Random } from "../cards/random";
import type { Ending, GameTypes, Resignation, Score } from "../core/api/types";
import { placesOf, scoreFrom } from "../core/score";
import { MOST_SLOTS } from "./palace/numbers";

/** Where a list of actions is written. */
export interface ActionList {
  [index: number]: number;
  readonly length: number;
}

/**
 * A game on typed arrays, for one set of rules and one number of players. It checks nothing, and only `load`,
 * `redeal` and `out` allocate. The rules in `src/palace` and `src/kings-corner` are the truth, and a test holds it to them.
 */
export interface Compact<G extends GameTypes> {
  readonly players: number;
  readonly ending: Ending | null;
  readonly resigned: readonly Resignation[];
  readonly emptySeats: readonly number[];
  /** While several seats must act, `first` acts before the others if it is one of them. */
  load(state: G["state"], first?: number): void;
  /** `other` is of the same class, with the same rules and number of players. */
  copyFrom(other: object): void;
  /** Deals the cards that a seat cannot see into their places again, at random. */
  redeal(viewer: number, random: Random): void;
  /** The first seat that must act, or -1 once the game is over. */
  seat(): number;
  /** Writes the legal actions in rising order, and gives their count. */
  legalActions(out: ActionList): number;
  /** Whether a whole number below the count of actions is legal in a game that is not over. */
  isLegal(action: number): boolean;
  play(action: number): void;
  /** The points of a seat that has not resigned. */
  points(seat: number): number;
  /** The seats that went out, in order. */
  out(): readonly number[];
}

/** All that `cardshed/learn` and the bots need of one game. */
export interface Encoding<G extends GameTypes, Game extends Compact<G> = Compact<G>> {
  readonly actionCount: number;
  create(rules: G["rules"], players: number): Game;
  observationSize(players: number): number;
  /** Writes what a seat's view holds into an array of zeros. */
  observe(game: Game, seat: number, out: Float32Array): void;
  /** The action of a legal move. */
  actionOf(view: G["state"] | G["view"], move: G["move"]): number;
  /** Of some legal moves that all have one action, the one that the compact engine makes. */
  preferred(view: G["view"], moves: readonly G["move"][]): G["move"];
}

/** Whether the compact engine has an action for every face-down slot under these rules. */
export function hasActionsFor(rules: GameTypes["rules"]): boolean {
  return ((rules as { tableSize?: number }).tableSize ?? 0) <= MOST_SLOTS;
}

/** The score of a compact game. */
export function scoreOf<G extends GameTypes>(game: Compact<G>): Score {
  const points: number[] = [];
  for (let seat = 0; seat < game.players; seat++) points.push(game.points(seat));
  const resigned = game.resigned.map(({ player }) => player);
  // Once the game is over, a seat that resigned has at least the points of any that stayed.
  const least =
    game.ending !== null && resigned.length > 0
      ? Math.max(...points.filter((_, seat) => !resigned.includes(seat)))
      : 0;
  for (const { player, points: kept } of game.resigned) points[player] = Math.max(kept, least);
  const { ending, emptySeats } = game;
  return scoreFrom(ending, points, placesOf(points, game.out(), resigned, emptySeats), resigned, emptySeats);
}
