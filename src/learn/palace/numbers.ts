// The numbers of Palace's actions, which never change within a version of the environment, and of its cells.
// This file imports nothing, which lets the build write its numbers into the code that uses them.

/** Thirteen ranks and the joker. */
export const RANK_COUNT = 14;

/** The most cards in one play: a rank of three decks. */
export const MOST_ALIKE = 12;

/** The first of the flips, which go by slot. Plays come before it. */
export const FLIP = 168;

/** Trying the top card of the stock. */
export const FLIP_STOCK = 173;

/** The largest `tableSize` that there are actions and observations for. */
export const MOST_SLOTS = FLIP_STOCK - FLIP;

/** Picking up the pile. */
export const PICK_UP = 174;

/** The first of the pick-ups with a face-up card, which go by its rank. */
export const PICK_UP_WITH = 175;

/** The first of the arrangements, which go by {@link subsetIndex}. */
export const ARRANGE = 189;

/** One more than the highest action. Five cards can be chosen from eleven in 462 ways. */
export const ACTION_COUNT = 651;

/** In place of a rank where there is no card. */
export const NO_RANK = RANK_COUNT;

// A row is a heap of cards whose order does not matter: a count for each rank, the set of its ranks, and its size.

/** Where in a row the set of its ranks is. */
export const RANKS = RANK_COUNT;

/** Where in a row its size is. */
export const SIZE = RANK_COUNT + 1;

const ROW = RANK_COUNT + 2;

/** The row of the pile. */
export const PILE = 0;

/** The row of the burned cards. */
export const BURNED = ROW;

/** The offset from a seat's hand to the row of its known cards. */
export const KNOWN = ROW;

/** The offset from a seat's hand to the row of its face-up cards. */
export const FACE_UP = 2 * ROW;

/** The offset from a seat's hand to the set of its filled face-down slots. The slots' ranks follow it. */
export const FACE_DOWN = 3 * ROW;

/** One more than can be played with, so that the bots can load a position of any table and rate its plays. */
const SLOT_CELLS = MOST_SLOTS + 1;

/** The offset from a seat's hand to its place among those who went out, or 0. */
export const WENT_OUT = FACE_DOWN + 1 + SLOT_CELLS;

const SEAT = WENT_OUT + 1;

/** The row of a seat's hand. */
export function handOf(seat: number): number {
  return 2 * ROW + seat * SEAT;
}
