// A linear score of each play, with weights found by self-play: `npm run tune` finds them again.
// It reads only what the mover's view holds.
import { type Bits, has, lowest, rest } from "../../learn/bits";
import { playAction, RANK_COUNT } from "../../learn/palace/actions";
import type { CompactPalace } from "../../learn/palace/game";
import { FACE_UP, handOf, KNOWN, PILE, RANKS, SIZE } from "../../learn/palace/position";
import type { CompactRules } from "../../learn/palace/rules";
import { EFFECTS } from "../../palace/options";
import { greedyAction, withoutPlay } from "./greedy-policy";

/**
 * The features that have a weight for each rank: playing it at all, each copy kept back, the size of the pile, and
 * the next player being close to going out. A rank's weight is that of its height, unless it is wild, plus one for
 * each of its effects, so the same weights serve under any `specials`.
 */
const RANK_FEATURES = 4;

const WEIGHTS_BY_RANK = RANK_COUNT + 8;

/** The features that {@link TunedPolicy.rate} weighs alike for every rank. */
const OTHER_FEATURES = 16;

const WEIGHTS_BY_STAGE = RANK_FEATURES * WEIGHTS_BY_RANK + OTHER_FEATURES;

/** There is one set of weights while the stock lasts, and one after. */
export const WEIGHT_COUNT: number = 2 * WEIGHTS_BY_STAGE;

/** The same once each rank's weights have been added up. */
const SUMS_BY_STAGE = RANK_FEATURES * RANK_COUNT + OTHER_FEATURES;

/** After this many moves without progress it plays as `greedy`, since two that hold cards back can do so for ever. */
const PATIENCE = 30;

/** More than any weights make up for. */
const LETS_NEXT_OUT = 100;

/** The weights with which it plays as `greedy` does, which tuning starts from. */
export function greedyWeights(): number[] {
  const cost = [...Array.from({ length: RANK_COUNT }, (_, rank) => -rank / 2), -7.5, 0, -0.5, 0, 0, 0, 0, 0];
  const keptBack = cost.map((_, i) => (i <= RANK_COUNT ? -0.5 : 0));
  const stage = [...cost, ...keptBack, ...new Array<number>(WEIGHTS_BY_STAGE - 2 * WEIGHTS_BY_RANK).fill(0)];
  return [...stage, ...stage];
}

/** The policy with some weights, under some rules. */
export class TunedPolicy {
  private readonly sums = new Float64Array(2 * SUMS_BY_STAGE);
  // What `study` finds out about the position, for `rate`.
  private stage = 0;
  private row = 0;
  private pileSize = 0;
  private pileWorth = 0;
  private nextRow = 0;
  private nextHidden = 0;
  private nextIsBlind = 0;
  private nextIsClose = 0;
  private nextIsAhead = 0;
  /** The rank of the next player's last cards, as a set, if they are all known and alike. */
  private nextGoesOutWith: Bits = 0;

  constructor(weights: readonly number[], rules: CompactRules) {
    for (let stage = 0; stage < 2; stage++) {
      const own = weights.slice(stage * WEIGHTS_BY_STAGE, (stage + 1) * WEIGHTS_BY_STAGE);
      const sums = Array.from({ length: RANK_FEATURES * RANK_COUNT }, (_, i) => {
        const rank = Math.floor(i / RANK_FEATURES);
        const first = (i % RANK_FEATURES) * WEIGHTS_BY_RANK;
        const height = has(rules.wild, rank) ? 0 : own[first + rank]!;
        return EFFECTS.reduce(
          (sum, effect, k) => sum + (has(rules[effect], rank) ? own[first + RANK_COUNT + k]! : 0),
          height,
        );
      });
      this.sums.set([...sums, ...own.slice(-OTHER_FEATURES)], stage * SUMS_BY_STAGE);
    }
  }

  /** Looks at the pile and the next player, before the plays of the seat on turn are rated. */
  study(game: CompactPalace): void {
    const { cells } = game;
    const nextSeat = game.seatAfter(game.turn);
    const next = handOf(nextSeat);
    const inHand = cells[next + SIZE]!;
    this.stage = game.stockSize > 0 ? 0 : SUMS_BY_STAGE;
    this.row = game.activeRow(game.turn);
    this.pileSize = Math.min(cells[PILE + SIZE]!, 12) / 6;
    this.pileWorth = 0;
    for (let ranks: Bits = cells[PILE + RANKS]!; ranks !== 0; ranks = rest(ranks)) {
      const rank = lowest(ranks);
      this.pileWorth += (cells[PILE + rank]! * (has(game.rules.wild, rank) ? 8 : rank - 7)) / 16;
    }
    this.nextRow = next + (inHand > 0 ? KNOWN : FACE_UP);
    this.nextHidden = inHand - cells[next + KNOWN + SIZE]!;
    const seen = inHand + cells[next + FACE_UP + SIZE]!;
    const nextCards = game.points(nextSeat);
    const nextRanks = cells[this.nextRow + RANKS]!;
    const isLastSet =
      game.stockSize === 0 && nextCards === cells[this.nextRow + SIZE] && rest(nextRanks) === 0;
    this.nextGoesOutWith = isLastSet ? nextRanks : 0;
    this.nextIsAhead = Number(nextCards < game.points(game.turn));
    this.nextIsBlind = Number(seen === 0);
    this.nextIsClose = game.stockSize > 0 ? Number(inHand > game.rules.drawTo) : 2 / (1 + seen);
  }

  /** How good it is to play so many cards of a rank in the position last studied. Higher is better. */
  rate(game: CompactPalace, rank: number, count: number): number {
    const { cells, rules } = game;
    const { sums, row, pileSize } = this;
    const byRank = this.stage + RANK_FEATURES * rank;
    const at = this.stage + RANK_FEATURES * RANK_COUNT;
    const left = cells[row + SIZE]! - count;
    const keptBack = Math.max(0, cells[row + rank]! - count);
    let worth =
      sums[byRank]! +
      keptBack * sums[byRank + 1]! +
      pileSize * sums[byRank + 2]! +
      this.nextIsClose * sums[byRank + 3]!;
    const othersHeld = cells[row + RANKS]! & ~(keptBack > 0 ? 0 : 1 << rank);
    if (left <= 0) worth += sums[row === handOf(game.turn) ? at : at + 1]!;
    else if ((othersHeld & ~rules.wild) === 0) worth += sums[at + 2]!;
    if (count > 1) worth += sums[at + 3]!;
    if (game.wouldBurn(rank, count)) {
      const isRun = Number(!has(rules.burn, rank));
      const canFinish = Number((othersHeld & (othersHeld - 1)) === 0);
      return (
        worth +
        isRun * sums[at + 4]! +
        isRun * pileSize * sums[at + 5]! +
        this.pileWorth * sums[at + 6]! +
        canFinish * sums[at + 7]!
      );
    }
    const fitting = rules.fitting[has(rules.transparent, rank) ? game.toBeat : rank]!;
    const answers = cells[this.nextRow + RANKS]! & fitting;
    const height = has(rules.wild, rank) ? 0 : rank / 12;
    if ((answers & this.nextGoesOutWith) !== 0) return worth - LETS_NEXT_OUT;
    if (this.nextIsBlind === 1) return worth + height * sums[at + 8]!;
    if (answers !== 0) {
      const forcesWild = (answers & ~rules.wild) === 0 && this.nextHidden === 0;
      return (
        worth +
        (forcesWild ? sums[at + 9]! : 0) +
        cells[this.nextRow + rank]! * sums[at + 10]! +
        ((answers & (answers - 1)) === 0 ? sums[at + 11]! : 0)
      );
    }
    const mayStick = this.nextHidden === 0 ? 1 : (height * height) / this.nextHidden;
    const sticks = this.nextHidden === 0 ? sums[at + 12]! : 0;
    return (
      worth +
      sticks +
      mayStick * (sums[at + 13]! + this.pileWorth * sums[at + 14]! + this.nextIsAhead * sums[at + 15]!)
    );
  }

  /** The action that it rates highest. Of a rank it plays one card or all. */
  choose(game: CompactPalace): number {
    if (game.arranging !== 0 || game.sinceProgress > PATIENCE) return greedyAction(game);
    const row = game.activeRow(game.turn);
    let ranks = game.playableRanks(row);
    if (ranks === 0) return withoutPlay(game, row);
    let action = playAction(lowest(ranks), 1);
    if (rest(ranks) === 0 && game.mostOf(row, lowest(ranks)) === 1) return action;
    this.study(game);
    for (let highest = -Infinity; ranks !== 0; ranks = rest(ranks)) {
      const rank = lowest(ranks);
      const all = game.mostOf(row, rank);
      if (game.stockSize === 0 && all === game.points(game.turn)) return playAction(rank, all);
      for (let count = all; count > 0; count = count > 1 ? 1 : 0) {
        const worth = this.rate(game, rank, count);
        if (worth <= highest) continue;
        highest = worth;
        action = playAction(rank, count);
      }
    }
    return action;
  }
}
