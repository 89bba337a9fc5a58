import type { Ending, GameTypes, Json } from "../../index";
import type { Goal } from "../bot";

/** A bot threw or moved illegally, and forfeited a game. */
export interface Fault {
  /** The bot, by its place in the tournament's `bots`. */
  readonly bot: number;
  /** What it did. */
  readonly message: string;
  /** The moves before it, each as its seat and then `formatMove`'s text. */
  readonly moves: readonly string[];
}

/** One game of a tournament. */
export interface GameResult {
  /** By seat: the bot, by its place in the tournament's `bots`. */
  readonly seats: readonly number[];
  /** By bot: its share of the win. After a fault, the other bots share it. */
  readonly wins: readonly number[];
  /** By bot: its points when the game ended or stopped. */
  readonly points: readonly number[];
  /** By bot: its place. After a fault the bot at fault is last, and the others share first. Results stored by 1.0.0 lack it. */
  readonly places?: readonly number[];
  /** With `record`: every move, written as in a `GameRecord`. */
  readonly moves?: readonly string[];
  /** `null` after a fault, or if the game was stopped after 10,000 moves and scored as it stood. */
  readonly ending: Ending | null;
  /** Why the game was forfeited, if it was. */
  readonly fault?: Fault;
}

/** One deal of a tournament, as plain JSON. */
export interface DealResult<G extends GameTypes = GameTypes> {
  /** The version of the save format. */
  readonly format: 1;
  /** The game's id. */
  readonly game: G["state"]["game"];
  /** The names of its variants. */
  readonly variants: readonly string[];
  /** The settings of its variants, by name, if any has settings. */
  readonly variantSettings?: { readonly [name: string]: Json };
  /** Its rules, resolved. */
  readonly rules: G["rules"];
  /** The number of the deal, from 0. */
  readonly deal: number;
  /** The seed of the deal. With it, `rules` and a game's `seats`, `playGame` plays that game again, unless a bot goes by the clock. */
  readonly seed: string;
  /** What the bots played for. If it is absent, they played for `"win"`. */
  readonly goal?: Goal;
  /** The names of the bots. */
  readonly names: readonly string[];
  /** One game for each rotation of the seats. */
  readonly games: readonly GameResult[];
}

/** How one bot did. */
export interface Standing {
  /** The bot's name. Where several have one name, each has its number among them: `greedy #2`. */
  readonly name: string;
  /** Its share of the wins, from 0 to 1. */
  readonly winRate: number;
  /** A 95% interval for the win rate, with each deal as one sample. */
  readonly interval: readonly [low: number, high: number];
  /** Its mean points in a game; lower is better. A forfeited game counts as it stood. */
  readonly meanPoints: number;
  /** How many games it forfeited. Each {@link Fault} is in the results. */
  readonly faults: number;
  /** How many of its wins came from another bot's fault, counting shares. */
  readonly winsByForfeit: number;
  /** Its mean place, from 1. Absent if a result has no `places`. */
  readonly meanPlace?: number;
  /** The share of its games in which it came last, alone or tied, unless all tied. Absent if a result has no `places`. */
  readonly lastRate?: number;
  /** A 95% interval for `lastRate`, with each deal as one sample. It is there whenever `lastRate` is. */
  readonly lastInterval?: readonly [low: number, high: number];
}
