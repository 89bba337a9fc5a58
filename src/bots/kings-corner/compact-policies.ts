// The characters `greedy` and `hoarder` on the compact engine, which is how a search imagines the other players.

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
  MOVE_PILE,
  SIDES,
  SPOT_COUNT,
  TOPS,
} from "../../learn/kings-corner/numbers";
import { KIND, KIND_BELOW } from "../../learn/kings-corner/position";

/** By kind: the cards that need a place, less the places for them. It is shared, so that a rollout allocates nothing. */
const need = /* @__PURE__ */ new Int8Array(KIND_COUNT + 1);

/** The first pile move that can be made, or `END_TURN` if there is none. */
export function pileMove(game: CompactKingsCorner): number {
  for (let side = 0; side < 4; side++) {
    const spots = game.spotsForPile(side);
    if (spots !== 0) return MOVE_PILE + SPOT_COUNT * side + lowest(spots);
  }
  return END_TURN;
}

/** Plays all it can: pile moves, then plays from the highest card down, and empty sides last. */
export function greedyAction(game: CompactKingsCorner): number {
  let action = pileMove(game);
  if (action !== END_TURN) return action;
  const held = handOf(game.turn) + HELD;
  const emptySides = game.emptySpots & SIDES;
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
 * Whether the seat on turn may be able to lay down its whole hand. Every card in the hand and every side pile needs a
 * higher card or an empty corner to go on, and the four sides take the rest. The order of the moves is ignored, so
 * `true` is a guess, but `false` is certain.
 */
export function mayGoOut(game: CompactKingsCorner): boolean {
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
  let emptyCorners = 4;
  for (let spots = ~game.emptySpots & (SIDES | CORNERS); spots !== 0; spots = rest(spots)) {
    const spot = lowest(spots);
    if (has(SIDES, spot)) need[KIND[cells[BASES + spot]!]!]!++;
    else emptyCorners--;
    need[KIND_BELOW[cells[TOPS + spot]!]!]!--;
  }
  const blackKing = KIND[FIRST_KING]!;
  const kings = need[blackKing]! + need[blackKing + 1]!;
  let sidesNeeded = game.rules.clearFullCorners ? 0 : Math.max(0, kings - emptyCorners);
  for (let kind = 0; kind < blackKing; kind++) if (need[kind]! > 0) sidesNeeded += need[kind]!;
  return sidesNeeded <= 4;
}

/** Whether the seat on turn has to make a move, or else could let the game end as blocked. */
export function hasToMove(game: CompactKingsCorner): boolean {
  return game.mustPlayOn() || (game.rules.idleLap === "ends" && !game.acted && game.stockSize === 0);
}

/** Holds its cards back until it seems able to go out, and when it has to move makes the move that `greedy` would. */
export function hoardingAction(game: CompactKingsCorner): number {
  return game.mustPlayOn() || mayGoOut(game) ? greedyAction(game) : END_TURN;
}
