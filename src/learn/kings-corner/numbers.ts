// The numbers of Kings Corner's actions, which never change within a version of the environment, and of its cells.
// This file imports nothing, which lets the build write its numbers into the code that uses them.

/** A card is its sort key: four times its rank, from the 2 to the ace, plus its suit. */
export const CARD_COUNT = 52;

/** A spot is its place in `SPOTS`, which has the four sides first. */
export const SPOT_COUNT = 8;

/** The first of the pile moves, which go by side and then by spot. Plays, by card and then by spot, come before it. */
export const MOVE_PILE = 416;

/** Ending the turn, which is the highest action. */
export const END_TURN = 448;

/** A card's kind is its rank and colour: from 0 for a black ace to 25 for a red king. */
export const KIND_COUNT = 26;

/** The king of clubs. The other kings follow it. */
export const FIRST_KING = 44;

/** The kings, in the second word of a set of cards. */
export const KINGS = 0xf << (FIRST_KING - 32);

/** The sides, as a set of spots. */
export const SIDES = 0x0f;

/** The corners, as a set of spots. */
export const CORNERS = 0xf0;

/** Where the piles' bases are, by spot. */
export const BASES = 0;

/** Where the piles' tops are, by spot. */
export const TOPS = BASES + SPOT_COUNT;

/** Where the piles' sizes are, by spot. */
export const SIZES = TOPS + SPOT_COUNT;

/** Where the set of piles that take a kind is, by kind. */
export const TAKERS = SIZES + SPOT_COUNT;

/** Where the count of a card in the piles and discarded is, by card. */
export const SHOWN = TAKERS + KIND_COUNT + 1;

/** The offset from a seat's count of each card to the set of its cards, in two words of 32. */
export const HELD = CARD_COUNT;

/** The offset from a seat's count of each card to the size of its hand. */
export const HAND_SIZE = HELD + 2;

/** The offset from a seat's count of each card to its count of each king that has been charged. */
export const LATE_KINGS = HAND_SIZE + 1;

const SEAT = LATE_KINGS + 4;

/** Where a seat's count of each card is. */
export function handOf(seat: number): number {
  return SHOWN + CARD_COUNT + seat * SEAT;
}
