// Ways of playing Kings Corner on the compact engine, for rollouts.

import { type Bits, has, lowest, rest } from "../../learn/bits";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import {
  BASES,
  CORNERS,
  END_TURN,
  FIRST_KING,
  HELD,
  handOf,
  KIND_COUNT,
  KINGS,
  MOVE_PILE,
  SIDES,
  SPOT_COUNT,
  TOPS,
} from "../../learn/kings-corner/numbers";
import { KIND, KIND_BELOW } from "../../learn/kings-corner/position";

/** By kind: the cards that need a place, less the places that there are for them. */
const need = /* @__PURE__ */ new Int8Array(KIND_COUNT + 1);

/** Plays all it can: pile moves, then plays from the highest card down, and empty sides last. */
export function greedyAction(game: CompactKingsCorner): number {
  for (let side = 0; side < 4; side++) {
    const spots = game.spotsForPile(side);
    if (spots !== 0) return MOVE_PILE + SPOT_COUNT * side + lowest(spots);
  }
  const held = handOf(game.turn) + HELD;
  const emptySides = game.emptySpots & SIDES;
  let action = END_TURN;
  let highest = 0;
  for (let word = 0; word < 2; word++) {
    for (let cards: Bits = game.cells[held + word]!; cards !== 0; cards = rest(cards)) {
      const card = 32 * word + lowest(cards);
      const spots = game.spotsFor(card);
      const worth = spots !== 0 ? 50 + (KIND[card]! >> 1) : emptySides !== 0 ? 10 + (KIND[card]! >> 1) : 0;
      if (worth <= highest) continue;
      highest = worth;
      action = SPOT_COUNT * card + lowest(spots || emptySides);
    }
  }
  return action;
}

/**
 * A quick guess at whether the seat on turn can lay down its whole hand: it can if the hand and the side piles, joined
 * into runs, leave no more of them without a higher card to go on than there are sides.
 */
export function looksOut(game: CompactKingsCorner): boolean {
  const { cells } = game;
  const hand = handOf(game.turn);
  need.fill(0);
  for (let word = 0; word < 2; word++) {
    for (let cards: Bits = cells[hand + HELD + word]!; cards !== 0; cards = rest(cards)) {
      const card = 32 * word + lowest(cards);
      need[KIND[card]!]! += cells[hand + card]!;
      need[KIND_BELOW[card]!]! -= cells[hand + card]!;
    }
  }
  for (let spots = ~game.emptySpots & (SIDES | CORNERS); spots !== 0; spots = rest(spots)) {
    const spot = lowest(spots);
    if (has(SIDES, spot)) need[KIND[cells[BASES + spot]!]!]!++;
    need[KIND_BELOW[cells[TOPS + spot]!]!]!--;
  }
  let runs = 0;
  // Kings, the last two kinds, have the corners.
  for (let kind = 0; kind < KIND[FIRST_KING]!; kind++) if (need[kind]! > 0) runs += need[kind]!;
  return runs <= 4;
}

/** The move that gives least away: the lowest card that fits on a pile, or else whatever `greedy` would do. */
function smallestAction(game: CompactKingsCorner): number {
  const held = handOf(game.turn) + HELD;
  let action = -1;
  let least = Infinity;
  for (let word = 0; word < 2; word++) {
    for (let cards: Bits = game.cells[held + word]!; cards !== 0; cards = rest(cards)) {
      const card = 32 * word + lowest(cards);
      const spots = game.spotsFor(card);
      if (spots === 0) continue;
      const height = KIND[card]!;
      if (height >= least) continue;
      least = height;
      action = SPOT_COUNT * card + lowest(spots);
    }
  }
  return action < 0 ? greedyAction(game) : action;
}

/** Holds its cards back until it seems able to go out, and moves only as much as the rules or a looming block demand. */
function holdBack(game: CompactKingsCorner, forced: (game: CompactKingsCorner) => number): number {
  if (looksOut(game)) return greedyAction(game);
  const { rules } = game;
  if (rules.kings !== "optional" && game.hasLateKing()) {
    const king = 32 + lowest(game.cells[handOf(game.turn) + HELD + 1]! & KINGS);
    return SPOT_COUNT * king + lowest(game.spotsFor(king));
  }
  const mayBlock = rules.idleLap === "ends" && !game.acted && game.stockSize === 0;
  return mayBlock || game.mustPlayOn() ? forced(game) : END_TURN;
}

/** Holds back, and when it has to move gives as little away as it can. */
export function waitingAction(game: CompactKingsCorner): number {
  return holdBack(game, smallestAction);
}

/** Holds back, and when it has to move makes the move that `greedy` would, as `hoarder` does. */
export function hoardingAction(game: CompactKingsCorner): number {
  return holdBack(game, greedyAction);
}
