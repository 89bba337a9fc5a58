// A linear score of each play, with weights found by self-play: `npm run tune` finds them again.
// It reads only what the mover's view holds.

import { type Bits, has, lowest, rest } from "../../learn/bits";
import { playAction } from "../../learn/palace/actions";
import type { CompactPalace } from "../../learn/palace/game";
import { FACE_UP, handOf, KNOWN, PILE, RANK_COUNT, RANKS, SIZE } from "../../learn/palace/numbers";
import type { CompactRules } from "../../learn/palace/rules";
import { EFFECTS } from "../../palace/options";
import {
  BURNS_BEFORE_LAST_RANK,
  BURNS_BY_RUN,
  BURNS_BY_RUN_PER_CARD,
  BURNS_GOOD_CARDS,
  EMPTIES_FACE_UP,
  EMPTIES_HAND,
  FORCES_WILD,
  HIGH_BEFORE_FLIP,
  LEAVES_ONLY_WILD,
  NEXT_HAS_ONE_ANSWER,
  NEXT_HAS_SAME_RANK,
  NEXT_MAY_PICK_UP,
  NEXT_MAY_PICK_UP_GOOD_CARDS,
  NEXT_MAY_PICK_UP_LEADER,
  NEXT_MUST_PICK_UP,
  OTHER_FEATURES,
  PLAYS_A_SET,
  RANK_FEATURES,
  WEIGHTS_BY_RANK,
  WEIGHTS_BY_STAGE,
} from "./features";
import { greedyAction, withoutPlay } from "./greedy-policy";

/** The weights of one stage, once each rank's have been added up. */
const SUMS_BY_STAGE = RANK_FEATURES * RANK_COUNT + OTHER_FEATURES;

/** After this many moves without progress it plays as `greedy`, since two that hold cards back can do so for ever. */
const PATIENCE = 30;

/** More than any weights make up for. */
const LETS_NEXT_OUT = 100;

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
    const nextCards = game.cardCount(nextSeat);
    const nextRanks = cells[this.nextRow + RANKS]!;
    const isLastSet =
      game.stockSize === 0 && nextCards === cells[this.nextRow + SIZE] && rest(nextRanks) === 0;
    this.nextGoesOutWith = isLastSet ? nextRanks : 0;
    this.nextIsAhead = Number(nextCards < game.cardCount(game.turn));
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
    if (left <= 0) worth += sums[row === handOf(game.turn) ? at + EMPTIES_HAND : at + EMPTIES_FACE_UP]!;
    else if ((othersHeld & ~rules.wild) === 0) worth += sums[at + LEAVES_ONLY_WILD]!;
    if (count > 1) worth += sums[at + PLAYS_A_SET]!;
    if (game.wouldBurn(rank, count)) {
      const isRun = Number(!has(rules.burn, rank));
      const canFinish = Number(rest(othersHeld) === 0);
      return (
        worth +
        isRun * sums[at + BURNS_BY_RUN]! +
        isRun * pileSize * sums[at + BURNS_BY_RUN_PER_CARD]! +
        this.pileWorth * sums[at + BURNS_GOOD_CARDS]! +
        canFinish * sums[at + BURNS_BEFORE_LAST_RANK]!
      );
    }
    const fitting = rules.fitting[has(rules.transparent, rank) ? game.toBeat : rank]!;
    const answers = cells[this.nextRow + RANKS]! & fitting;
    const height = has(rules.wild, rank) ? 0 : rank / 12;
    if ((answers & this.nextGoesOutWith) !== 0) return worth - LETS_NEXT_OUT;
    if (this.nextIsBlind === 1) return worth + height * sums[at + HIGH_BEFORE_FLIP]!;
    if (answers !== 0) {
      const forcesWild = (answers & ~rules.wild) === 0 && this.nextHidden === 0;
      return (
        worth +
        (forcesWild ? sums[at + FORCES_WILD]! : 0) +
        cells[this.nextRow + rank]! * sums[at + NEXT_HAS_SAME_RANK]! +
        (rest(answers) === 0 ? sums[at + NEXT_HAS_ONE_ANSWER]! : 0)
      );
    }
    const chanceOfPickUp = this.nextHidden === 0 ? 1 : (height * height) / this.nextHidden;
    const certain = this.nextHidden === 0 ? sums[at + NEXT_MUST_PICK_UP]! : 0;
    return (
      worth +
      certain +
      chanceOfPickUp *
        (sums[at + NEXT_MAY_PICK_UP]! +
          this.pileWorth * sums[at + NEXT_MAY_PICK_UP_GOOD_CARDS]! +
          this.nextIsAhead * sums[at + NEXT_MAY_PICK_UP_LEADER]!)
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
      if (game.stockSize === 0 && all === game.cardCount(game.turn)) return playAction(rank, all);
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
