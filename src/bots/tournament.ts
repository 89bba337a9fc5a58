import { checkFields, checkIsGame, checkSeed, checkThat, checkWhole } from "../arguments";
import { CardshedError, type Game, type GameTypes, type Seed } from "../index";
import type { Bot } from "./bot";
import { type Attempt, attempt, checkBots } from "./play-game";
import type { DealResult, GameResult, Standing } from "./results";
import { standings } from "./standings";

/** The longest that a tournament keeps timers and messages waiting between games, in milliseconds. */
const BREATHER = 50;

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
  /** Called after each deal. */
  readonly onProgress?: ((progress: Progress<G>) => void) | undefined;
  /** An `AbortSignal`. Once it fires the run rejects with `aborted` before its next game. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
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
): GameResult {
  const { score, fault } = played;
  const won = seats.map((_, seat) => (fault ? seat !== fault.seat : score.places[seat] === 1));
  const share = 1 / won.filter(Boolean).length;
  const seatOf = seats.map((_, bot) => seats.indexOf(bot));
  return {
    seats,
    wins: seatOf.map((seat) => (won[seat] ? share : 0)),
    points: seatOf.map((seat) => score.points[seat]!),
    ending: score.ending,
    ...(fault && {
      fault: {
        bot: seats[fault.seat]!,
        message: fault.message,
        moves: played.moves.map((move) => `${move.player} ${game.formatMove(move)}`),
      },
    }),
  };
}

/**
 * Plays each deal once for each rotation of the seats, so that every bot gets every hand. A bot that throws
 * or moves illegally forfeits that game, and the run goes on.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 * import { kingsCornerBots, randomBot, tournament } from "cardshed/bots";
 *
 * const { standings } = await tournament(kingsCorner, [kingsCornerBots.greedy, randomBot], { deals: 20, seed: 1 });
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
  checkFields(options, ["deals", "seed", "firstDeal", "rules", "onProgress", "signal"]);
  const { deals, seed, firstDeal = 0, onProgress, signal } = options;
  checkWhole(deals, "deals", 1);
  checkWhole(firstDeal, "firstDeal", 0);
  checkSeed(seed);
  checkThat(
    onProgress === undefined || typeof onProgress === "function",
    "options.onProgress must be a function",
  );
  checkThat(
    signal === undefined || typeof signal?.aborted === "boolean",
    "options.signal must be an AbortSignal",
  );
  const entrants = [...bots];
  // Resolved once: bad rules fail at the start, and the caller's later changes do not reach the run.
  const { rules, variants } = game.deal({ players: entrants.length, seed, rules: options.rules });
  const setting = { format: 1, game: game.id, variants, rules } as const;

  const results: DealResult<G>[] = [];
  let rested = performance.now();
  while (results.length < deals) {
    const deal = firstDeal + results.length;
    const table = { seed: `${seed}/${deal}`, rules };
    const games: GameResult[] = [];
    for (let turn = 0; turn < entrants.length; turn++) {
      if (performance.now() - rested > BREATHER) {
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
      if (signal?.aborted) {
        const message = `The tournament was aborted after ${results.length} of ${deals} deals`;
        throw new CardshedError("aborted", message, { cause: signal.reason });
      }
      const seats = entrants.map((_, seat) => (seat + turn) % entrants.length);
      games.push(
        resultOf(
          game,
          seats,
          await attempt(
            game,
            seats.map((bot) => entrants[bot]!),
            table,
          ),
        ),
      );
    }
    const result = { ...setting, deal, seed: table.seed, names: entrants.map(({ name }) => name), games };
    results.push(result);
    onProgress?.({ done: results.length, total: deals, result });
  }
  return { results, standings: standings(results) };
}
