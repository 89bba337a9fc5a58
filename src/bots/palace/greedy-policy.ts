// `greedy` on the compact engine, for rollouts. A test holds it to the character.
import { type Bits, lowest } from "../../learn/bits";
import {
  ARRANGE,
  FLIP,
  FLIP_STOCK,
  PICK_UP,
  PICK_UP_WITH,
  playAction,
  subsetIndex,
} from "../../learn/palace/actions";
import type { CompactPalace } from "../../learn/palace/game";
import { FACE_DOWN, FACE_UP, handOf, RANKS, SIZE } from "../../learn/palace/position";
import type { CompactRules } from "../../learn/palace/rules";

/** Of some ranks, the one least worth keeping: the lowest plain one, else a wild one, and last one that also burns. */
function cheapest(ranks: Bits, { wild, burn }: CompactRules): number {
  return lowest(ranks & ~wild || ranks & ~burn || ranks);
}

/** Lays the cards most worth keeping face up. */
function arrangement(game: CompactPalace): number {
  const { cells, rules } = game;
  const hand = handOf(game.seat());
  const countOf = (rank: number): number => cells[hand + rank]! + cells[hand + FACE_UP + rank]!;
  let toKeep = cells[hand + SIZE]! + cells[hand + FACE_UP + SIZE]! - rules.options.tableSize;
  let subset = 0;
  for (let ranks = cells[hand + RANKS]! | cells[hand + FACE_UP + RANKS]!; ranks !== 0; ) {
    const rank = cheapest(ranks, rules);
    ranks &= ~(1 << rank);
    const kept = Math.min(toKeep, countOf(rank));
    toKeep -= kept;
    let position = 0;
    for (let lower = 0; lower < rank; lower++) position += countOf(lower);
    subset |= ((1 << (countOf(rank) - kept)) - 1) << position;
  }
  return ARRANGE + subsetIndex(subset);
}

/** What a seat does that has no play from `row`: it flips a card if it may, and else picks up. */
export function withoutPlay(game: CompactPalace, row: number): number {
  const { cells, rules } = game;
  if (cells[row + SIZE] === 0) return FLIP + lowest(cells[handOf(game.turn) + FACE_DOWN]!);
  if (rules.options.chanceCard && game.stockSize > 0) return FLIP_STOCK;
  return game.takesFaceUp(row) ? PICK_UP_WITH + cheapest(cells[row + RANKS]!, rules) : PICK_UP;
}

/** Plays all copies of the cheapest rank that fits. */
export function greedyAction(game: CompactPalace): number {
  if (game.arranging !== 0) return arrangement(game);
  const row = game.activeRow(game.turn);
  const ranks = game.playableRanks(row);
  if (ranks === 0) return withoutPlay(game, row);
  const rank = cheapest(ranks, game.rules);
  return playAction(rank, game.mostOf(row, rank));
}
