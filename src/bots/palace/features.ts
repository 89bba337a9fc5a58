// Where each feature of the tuned policy is in its list of weights.
import { RANK_COUNT } from "../../learn/palace/numbers";

/**
 * The features that have a weight for each rank: playing it at all, each copy kept back, the size of the pile, and
 * the next player being close to going out. A rank's weight is that of its height, unless it is wild, plus one for
 * each of its effects, so the same weights serve under any `specials`.
 */
export const RANK_FEATURES = 4;

/** A weight for each height, and one for each effect. */
export const WEIGHTS_BY_RANK = RANK_COUNT + 8;

// The features that are weighed alike for every rank, by their place among the weights.

/** The play empties the hand. */
export const EMPTIES_HAND = 0;

/** It empties the face-up row. */
export const EMPTIES_FACE_UP = 1;

/** It leaves only wild cards. */
export const LEAVES_ONLY_WILD = 2;

/** It has more than one card. */
export const PLAYS_A_SET = 3;

/** It burns the pile with a run. */
export const BURNS_BY_RUN = 4;

/** The same, times the pile's size. */
export const BURNS_BY_RUN_PER_CARD = 5;

/** It burns the pile, times how good the pile's cards are. */
export const BURNS_GOOD_CARDS = 6;

/** It burns the pile and leaves at most one rank to play. */
export const BURNS_BEFORE_LAST_RANK = 7;

/** Its height, if the next player has only face-down cards. */
export const HIGH_BEFORE_FLIP = 8;

/** The next player can answer only with a wild card. */
export const FORCES_WILD = 9;

/** How many cards of its rank the next player is known to have. */
export const NEXT_HAS_SAME_RANK = 10;

/** The next player is known to have just one rank that answers it. */
export const NEXT_HAS_ONE_ANSWER = 11;

/** The next player surely cannot answer it. */
export const NEXT_MUST_PICK_UP = 12;

/** A rough chance that the next player cannot answer it. */
export const NEXT_MAY_PICK_UP = 13;

/** That chance, times how good the pile's cards are. */
export const NEXT_MAY_PICK_UP_GOOD_CARDS = 14;

/** That chance, if the next player has fewer cards than the mover. */
export const NEXT_MAY_PICK_UP_LEADER = 15;

/** How many features are weighed alike for every rank. */
export const OTHER_FEATURES = 16;

/** The weights of one stage of the game. */
export const WEIGHTS_BY_STAGE = RANK_FEATURES * WEIGHTS_BY_RANK + OTHER_FEATURES;

/** There is one set of weights while the stock lasts, and one after. */
export const WEIGHT_COUNT: number = 2 * WEIGHTS_BY_STAGE;

/** The weights with which it plays as `greedy` does, which tuning starts from. */
export function greedyWeights(): number[] {
  const cost = [...Array.from({ length: RANK_COUNT }, (_, rank) => -rank / 2), -7.5, 0, -0.5, 0, 0, 0, 0, 0];
  const keptBack = cost.map((_, i) => (i <= RANK_COUNT ? -0.5 : 0));
  const stage = [...cost, ...keptBack, ...new Array<number>(WEIGHTS_BY_STAGE - 2 * WEIGHTS_BY_RANK).fill(0)];
  return [...stage, ...stage];
}
