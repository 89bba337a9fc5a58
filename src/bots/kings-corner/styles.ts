// The styles among which the expert chooses. They run on the compact engine, and read only what the mover's view holds.
//
// Playing a card hardly changes whether its owner can go out later, but it gives the others a card to build on. So a
// card that is held back blocks the others, at the risk of counting against its owner at the end.

import { type Bits, has, lowest, rest } from "../../learn/bits";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import {
  BASES,
  END_TURN,
  HELD,
  handOf,
  KIND_COUNT,
  SHOWN,
  SIDES,
  SPOT_COUNT,
} from "../../learn/kings-corner/numbers";
import { KIND } from "../../learn/kings-corner/position";
import { hasToMove, mayGoOut, pileMove } from "./compact-policies";

/** Which cards a seat holds back until it can go out. */
type Holding = "nothing" | "blockers" | "allButKings" | "everything";

/** The lower of the two kinds of king. */
const KING = KIND_COUNT - 2;

/** With no more cards than this in the stock, the end is near enough to start getting rid of cards. */
const SHORT_STOCK = 10;

/** By kind: how many the seat on turn holds. It is shared, so that a rollout allocates nothing. */
const held = /* @__PURE__ */ new Int8Array(KIND_COUNT + 2);

/** The cards in the order of their kinds, two to each. */
const CARDS = /* @__PURE__ */ (() => Int32Array.from(KIND.keys()).sort((a, b) => KIND[a]! - KIND[b]!))();

/** The kind that goes on this one. That of an ace is never held. */
function below(kind: number): number {
  return kind < 2 ? KIND_COUNT : (kind - 2) ^ 1;
}

/** The kind that this one goes on. That of a king is never held. */
function above(kind: number): number {
  return (kind + 2) ^ 1;
}

function countHand({ cells, turn }: CompactKingsCorner): void {
  const hand = handOf(turn);
  held.fill(0);
  for (let word = 0; word < 2; word++) {
    for (let cards: Bits = cells[hand + HELD + word]!; cards !== 0; cards = rest(cards)) {
      const card = 32 * word + lowest(cards);
      held[KIND[card]!]! += cells[hand + card]!;
    }
  }
}

/** Whether a card is the highest of a run in the hand. */
function startsRun(kind: number): boolean {
  return held[above(kind)]! < held[kind]!;
}

/**
 * How playing a card changes the number of runs in the hand that block the others: -1, 0 or 1. A run blocks the card
 * that would go on its end, so its higher cards can be played for free.
 */
function changeInBlocks(kind: number): number {
  const endsRun = kind >= 2 && held[kind]! > held[below(kind)]!;
  return Number(!startsRun(kind)) - Number(endsRun);
}

/** The share of the cards of a kind that the seat on turn has not seen. */
function unseenShare({ cells, rules }: CompactKingsCorner, kind: number): number {
  if (kind >= KIND_COUNT) return 0;
  const seen = held[kind]! + cells[SHOWN + CARDS[2 * kind]!]! + cells[SHOWN + CARDS[2 * kind + 1]!]!;
  return 1 - seen / (2 * rules.decks);
}

/** How good a card is for an empty side on the way out: best if it starts a run that takes up another side's pile. */
function worthForGoingOut(game: CompactKingsCorner, card: number): number {
  const kind = KIND[card]!;
  let bases: Bits = 0;
  for (let sides = ~game.emptySpots & SIDES; sides !== 0; sides = rest(sides))
    bases |= 1 << KIND[game.cells[BASES + lowest(sides)]!]!;
  let next = below(kind);
  while (held[next]! > 0 && !has(bases, next)) next = below(next);
  return 4 * Number(startsRun(kind)) + 3 * Number(has(bases, next)) + kind / 16;
}

/**
 * How good a card is for an empty side otherwise: best if it is costly, and the others are unlikely to hold a card
 * that its pile can move onto, or one that goes on it. The weights are rounded from self-play against `greedy`.
 */
function worthOnSide(game: CompactKingsCorner, card: number): number {
  const kind = KIND[card]!;
  const helpsOthers =
    2 * unseenShare(game, above(kind)) + unseenShare(game, below(kind)) + unseenShare(game, kind);
  return 0.6 * game.costs[card]! + kind / 16 - 2 * (helpsOthers + Number(startsRun(kind)));
}

function isHeldBack({ rules }: CompactKingsCorner, holding: Holding, kind: number): boolean {
  if (kind >= KING) return holding === "everything" && rules.kings === "optional";
  return holding === "blockers" ? changeInBlocks(kind) < 0 : holding !== "nothing";
}

/** Plays every card that it does not hold back. If it has to play another, it picks the one that blocks least. */
function actionHolding(game: CompactKingsCorner, wanted: Holding): number {
  const emptySides = game.emptySpots & SIDES;
  // The test is slow, and changes nothing for a seat that holds nothing back until it comes to an empty side.
  const goesOut = (wanted !== "nothing" || emptySides !== 0) && mayGoOut(game);
  const holding = goesOut ? "nothing" : wanted;
  const rateOnSide = goesOut ? worthForGoingOut : worthOnSide;
  const isForced = hasToMove(game);
  if (holding === "everything" && !isForced && !game.hasLateKing()) return END_TURN;
  // A pile move shows no new card, so it is also the cheapest way to make a forced move.
  let action = isForced || holding === "nothing" || holding === "blockers" ? pileMove(game) : END_TURN;
  if (action !== END_TURN) return action;
  countHand(game);
  let highest = -Infinity;
  for (let word = 0; word < 2; word++) {
    for (let cards: Bits = game.cells[handOf(game.turn) + HELD + word]!; cards !== 0; cards = rest(cards)) {
      const card = 32 * word + lowest(cards);
      const kind = KIND[card]!;
      const spots = game.spotsFor(card);
      if ((spots | emptySides) === 0) continue;
      const isKept = isHeldBack(game, holding, kind);
      if (isKept && !isForced) continue;
      const usual = spots !== 0 ? 50 + kind : rateOnSide(game, card);
      const worth = isKept ? usual + 100 * changeInBlocks(kind) - 1000 : usual;
      if (worth <= highest) continue;
      highest = worth;
      action = SPOT_COUNT * card + lowest(spots || emptySides);
    }
  }
  return action;
}

/** Plays all it can, and takes care over which card starts an empty side. */
export function shedding(game: CompactKingsCorner): number {
  return actionHolding(game, "nothing");
}

/** Holds every card back until it can go out. */
export function waiting(game: CompactKingsCorner): number {
  return actionHolding(game, "everything");
}

/** Plays only its kings at first, and near the end keeps only the cards that block the others. */
export function blocking(game: CompactKingsCorner): number {
  return actionHolding(game, game.stockSize > SHORT_STOCK ? "allButKings" : "blockers");
}
