import { check, constantFrom, integer, nat, property } from "fast-check";
import { partsOf } from "../core/parts";
import { anything, aSeed, checkIsGame, optionsCheck } from "../core/validation/arguments";
import { flag, whole } from "../core/validation/schema";
import { unsuited } from "../core/variants/suits";
import { checkRules } from "../frontend/check-rules";
import { CardshedError, type Game, type GameTypes, gameById, type Seed, seededRandom } from "../index";
import { roll } from "./layout";
import { type Failure, runTrial, type Trial } from "./trial";

/** What {@link checkGame} takes. */
export interface CheckOptions<G extends GameTypes> {
  /** How many games to play. Default 20. */
  readonly runs?: number | undefined;
  /** Picks the games. It is fixed by default, so a check gives the same answer every time. */
  readonly seed?: Seed | undefined;
  /** How many play. By default 2 to 4, as far as the cards go. */
  readonly players?: number | undefined;
  /** The house rules. */
  readonly rules?: G["options"] | undefined;
  /** Lets a hook's visible effects depend on hidden cards, for a rule that is meant to give something away. */
  readonly allowInference?: boolean | undefined;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  runs: whole(1),
  seed: aSeed(),
  players: anything(),
  rules: anything(),
  allowInference: flag(),
}));

/** The numbers of players that the rules can seat and the variants suit. Bad options are the caller's fault, and are thrown. */
function playerCounts<G extends GameTypes>(game: Game<G>, { players, rules }: CheckOptions<G>): number[] {
  // Without variants, so that a fault of theirs is not taken for a lack of cards.
  const plain = gameById(game.id);
  const { rules: resolved } = plain.deal({ players: players ?? 2, seed: 0, rules });
  const tried = players === undefined ? [2, 3, 4] : [players];
  const { variants } = partsOf(game).hooks;
  const counts = tried.filter(
    (count) =>
      checkRules(plain, { players: count, rules }).ok && unsuited(variants, resolved, count).length === 0,
  );
  // This throws the reason.
  if (counts.length === 0) game.deal({ players: tried[0]!, seed: 0, rules });
  return counts;
}

/**
 * Plays random games, and checks at each move that cards are conserved, turns advance, exactly the listed
 * moves are legal, saves and simulations play on alike, and no hidden card shows or can be inferred. If one of these breaks, it
 * throws `invariant-broken` with a short game that reproduces it.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { checkGame } from "cardshed/testing";
 *
 * const game = palace.withVariants({
 *   name: "pairs-go-anywhere",
 *   fits: ({ cards }, usual) => usual || cards.length > 1,
 * });
 * checkGame(game, { runs: 5 });
 * ```
 */
export function checkGame<G extends GameTypes>(game: Game<G>, options: CheckOptions<NoInfer<G>> = {}): void {
  checkIsGame(game);
  checkOptions(options);
  const { runs = 20, seed = 0, rules, allowInference = false } = options;
  let played = 0;
  let shortest: (Failure<G> & Trial<G>) | undefined;

  const holds = (players: number, randomness: number, dealSeed: number): boolean => {
    const trial = { deal: { players, seed: dealSeed, rules }, randomness, allowInference };
    played++;
    // While shrinking, only a failure that comes no later counts as a smaller case.
    const failure = runTrial(game, trial, shortest?.moves.length ?? Infinity);
    if (failure) shortest = { ...trial, ...failure };
    return failure === undefined;
  };
  check(property(constantFrom(...playerCounts(game, options)), integer({ min: 1, max: 10 }), nat(), holds), {
    numRuns: runs,
    seed: roll(2 ** 31, seededRandom(seed)),
    unbiased: true,
    // The host's `configureGlobal` would otherwise fill these in, and skip or add runs.
    skipAllAfterTimeLimit: undefined,
    interruptAfterTimeLimit: undefined,
    skipEqualValues: false,
    ignoreEqualValues: false,
    path: undefined,
    examples: [],
  });

  if (shortest === undefined) {
    if (played >= runs) return;
    throw new CardshedError(
      "aborted",
      `fast-check stopped after ${played} of ${runs} games, so nothing is proved`,
    );
  }
  const { message, deal, moves, cause } = shortest;
  const replay = `game.replay(game.deal(${JSON.stringify(deal)}), ${JSON.stringify(moves)})`;
  throw new CardshedError(
    "invariant-broken",
    `At move ${moves.length}, ${message}\nTo reproduce: ${replay}`,
    { cause },
  );
}
