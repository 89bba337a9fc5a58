import { aFunction, anything, aSeed, checkIsGame, optionsCheck } from "../../core/validation/arguments";
import { flag, whole } from "../../core/validation/schema";
import { formatEntry } from "../../frontend/record";
import type { Game, GameTypes, Seed } from "../../index";
import { aGoal, aSignal, checkBots } from "../arguments";
import type { Bot, Goal } from "../bot";
import { usualGoal } from "../goal";
import { createPacer, type Signal } from "../pacing";
import { type Attempt, attempt } from "../play-game";
import { winShare } from "../search/reward";
import type { DealResult, GameResult, Standing } from "./results";
import { orderFor } from "./seating";
import { standings } from "./standings";

/** How far a tournament has got. */
export interface Progress<G extends GameTypes = GameTypes> {
  /** Deals finished. */
  readonly done: number;
  /** Deals in this run. */
  readonly total: number;
  /** The deal that has just finished. */
  readonly result: DealResult<G>;
}

/** What {@link tournament} takes. */
export interface TournamentOptions<G extends GameTypes> {
  /** How many deals to play. Each is played once for each rotation of the seats. */
  readonly deals: number;
  /** Deal *n* depends only on this and *n*. */
  readonly seed: Seed;
  /** The number of the first deal, to run a range. Default 0. */
  readonly firstDeal?: number | undefined;
  /** The house rules. */
  readonly rules?: G["options"] | undefined;
  /** What every bot plays for. By default, what `goalFor` gives for the rules. */
  readonly goal?: Goal | undefined;
  /** Keeps each game's `moves`. A bot that goes by the clock does not play the same game again from its seed. */
  readonly record?: boolean | undefined;
  /** Called after each deal. A promise is awaited, and an error passes through. */
  readonly onProgress?: ((progress: Progress<G>) => void) | undefined;
  /** Asked after each deal, with the results so far. `true` ends the run normally. */
  readonly stopWhen?: ((results: readonly DealResult<G>[]) => boolean | Promise<boolean>) | undefined;
  /** An `AbortSignal`. Once it fires the run rejects with `aborted`, even while a bot has yet to answer. */
  readonly signal?: Signal | undefined;
}

/** What {@link tournament} gives. */
export interface TournamentResult<G extends GameTypes = GameTypes> {
  /** One entry a deal. */
  readonly results: readonly DealResult<G>[];
  /** In the order of the bots. */
  readonly standings: readonly Standing[];
}

function resultOf<G extends GameTypes>(
  game: Game<G>,
  seats: readonly number[],
  played: Attempt<G>,
  record: boolean,
): GameResult {
  const { score, fault } = played;
  const places = fault ? seats.map((_, seat) => (seat === fault.seat ? seats.length : 1)) : score.places;
  const byBot = (bySeat: readonly number[]): number[] => seats.map((_, bot) => bySeat[seats.indexOf(bot)]!);
  const moves = fault || record ? played.moves.map((move) => formatEntry(game, move)) : [];
  return {
    seats,
    wins: byBot(places.map((_, seat) => winShare({ places }, seat))),
    points: byBot(score.points),
    places: byBot(places),
    ending: score.ending,
    ...(record && { moves }),
    ...(fault && { fault: { bot: seats[fault.seat]!, message: fault.message, moves } }),
  };
}

const checkOptions = /* @__PURE__ */ optionsCheck(
  () => ({
    deals: whole(1),
    seed: aSeed(),
    firstDeal: whole(0),
    rules: anything(),
    goal: aGoal(),
    record: flag(),
    onProgress: aFunction(),
    stopWhen: aFunction(),
    signal: aSignal(),
  }),
  ["deals", "seed"],
);

/**
 * Plays each deal once for each rotation of the seats, so that every bot gets every hand. The order round the
 * table changes from deal to deal, so that every bot has every neighbour. A bot that throws or moves illegally
 * forfeits that game, and the run goes on.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 * import { kingsCornerBots, randomBot, tournament } from "cardshed/bots";
 *
 * const { standings } = await tournament(kingsCorner, [kingsCornerBots.greedy, randomBot], {
 *   deals: 20,
 *   seed: 1,
 * });
 * console.table(standings);
 * ```
 */
export async function tournament<G extends GameTypes>(
  game: Game<G>,
  bots: readonly Bot<NoInfer<G>>[],
  options: TournamentOptions<NoInfer<G>>,
): Promise<TournamentResult<G>> {
  checkIsGame(game);
  checkBots(bots);
  checkOptions(options);
  const { deals, seed, firstDeal = 0, record = false, onProgress, stopWhen, signal } = options;
  const entrants = [...bots];
  // Resolved once: bad rules fail at the start, and the caller's later changes do not reach the run.
  const { rules, variants, variantSettings } = game.deal({
    players: entrants.length,
    seed,
    rules: options.rules,
  });
  const { goal = usualGoal({ game: game.id, rules }) } = options;
  const names = entrants.map(({ name }) => name);
  const setting = {
    format: 1,
    game: game.id,
    variants,
    ...(variantSettings && { variantSettings }),
    rules,
    ...(goal !== "win" && { goal }),
  } as const;

  const results: DealResult<G>[] = [];
  const pace = createPacer(
    signal,
    true,
    () => `The tournament was aborted after ${results.length} of ${deals} deals`,
  );
  while (results.length < deals) {
    const deal = firstDeal + results.length;
    const play = { seed: `${seed}/${deal}`, rules, goal };
    const order = orderFor(deal, entrants.length);
    const games: GameResult[] = [];
    for (let turn = 0; turn < order.length; turn++) {
      const seats = [...order.slice(turn), ...order.slice(0, turn)];
      const seated = seats.map((bot) => entrants[bot]!);
      games.push(resultOf(game, seats, await attempt(game, seated, play, pace), record));
    }
    const result = { ...setting, deal, seed: play.seed, names, games };
    results.push(result);
    // Awaited whatever the signal does, so that a deal which has been played is always reported.
    await onProgress?.({ done: results.length, total: deals, result });
    if (stopWhen && (await pace(() => stopWhen([...results])))) break;
  }
  return { results, standings: standings(results) };
}
