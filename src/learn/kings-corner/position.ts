import type { SuitedRank } from "../../cards/card";
import { cardAt, sortKey } from "../../cards/order";
import { SPOTS } from "../../cards/spots";
import type { Resignation } from "../../core/api/types";
import { countSeated, isAbsent } from "../../core/seats";
import { kindAt, usualKinds } from "../../kings-corner/fit";
import type { KingsCornerRules } from "../../kings-corner/options";
import { scoringOf } from "../../kings-corner/points";
import type { KingsCornerState } from "../../kings-corner/types";
import { type Bits, bitsOf, has, lowest } from "../bits";
import {
  BASES,
  CARD_COUNT,
  CORNERS,
  FIRST_KING,
  HAND_SIZE,
  HELD,
  handOf,
  KIND_COUNT,
  LATE_KINGS,
  SHOWN,
  SIDES,
  SIZES,
  SPOT_COUNT,
  TAKERS,
  TOPS,
} from "./numbers";

/** By card: its kind. */
export const KIND: Int32Array = /* @__PURE__ */ Int32Array.from({ length: CARD_COUNT }, (_, card) =>
  kindAt(card),
);

/** By card: the kind that goes on it, or {@link KIND_COUNT} for an ace. */
export const KIND_BELOW: Int32Array = /* @__PURE__ */ Int32Array.from({ length: CARD_COUNT }, (_, card) => {
  const kinds = usualKinds([cardAt(card)], "N");
  return kinds === 0 ? KIND_COUNT : lowest(kinds);
});

/** Where the cards of a game of Kings Corner lie, and whose turn it is. */
export class KingsCornerPosition {
  /** The piles, the hands, and after them the stock, bottom first. */
  declare readonly cells: Int32Array;
  /** By seat. A penalty can be too large for `cells`. */
  declare readonly penalties: Float64Array;
  /** By card: its points. */
  declare readonly costs: Float64Array;
  /** Where the stock starts in `cells`. */
  declare readonly stock: number;
  stockSize = 0;
  turn = 0;
  idleTurns = 0;
  acted = false;
  ending: KingsCornerState["ending"] = null;
  emptySpots: Bits = 0;
  /** The seats that are neither empty nor resigned. */
  seatsIn: Bits = 0;
  countIn = 0;
  resigned: readonly Resignation[] = [];
  emptySeats: readonly number[] = [];

  constructor(
    readonly rules: KingsCornerRules,
    readonly players: number,
  ) {
    this.stock = handOf(players);
    this.cells = new Int32Array(this.stock + CARD_COUNT * rules.decks);
    this.penalties = new Float64Array(players);
    this.costs = Float64Array.from(
      { length: CARD_COUNT },
      (_, card) => scoringOf(rules)[cardAt(card)[0] as SuitedRank],
    );
  }

  /** Puts a card into a hand. */
  addToHand(hand: number, card: number): void {
    const { cells } = this;
    cells[hand + card]!++;
    cells[hand + HELD + (card >> 5)]! |= 1 << card;
    cells[hand + HAND_SIZE]!++;
  }

  /** Puts a run of cards on a spot. */
  addToPile(spot: number, base: number, top: number, size: number): void {
    const { cells } = this;
    if (cells[SIZES + spot] === 0) cells[BASES + spot] = base;
    else cells[TAKERS + KIND_BELOW[cells[TOPS + spot]!]!]! &= ~(1 << spot);
    cells[TOPS + spot] = top;
    cells[SIZES + spot]! += size;
    cells[TAKERS + KIND_BELOW[top]!]! |= 1 << spot;
    this.emptySpots &= ~(1 << spot);
  }

  /** Takes the pile off a spot. */
  clear(spot: number): void {
    const { cells } = this;
    cells[TAKERS + KIND_BELOW[cells[TOPS + spot]!]!]! &= ~(1 << spot);
    cells[SIZES + spot] = 0;
    this.emptySpots |= 1 << spot;
  }

  /** Sets the position to that of a state with the same rules and number of players. */
  load(state: KingsCornerState): void {
    const { cells } = this;
    cells.fill(0);
    this.emptySpots = SIDES | CORNERS;
    for (let spot = 0; spot < SPOT_COUNT; spot++) {
      for (const card of state.piles[SPOTS[spot]!]) {
        this.addToPile(spot, sortKey(card), sortKey(card), 1);
        cells[SHOWN + sortKey(card)]!++;
      }
    }
    for (const card of state.discarded) cells[SHOWN + sortKey(card)]!++;
    for (let seat = 0; seat < this.players; seat++) {
      const { hand, lateKings, penalty } = state.players[seat]!;
      for (const card of hand) this.addToHand(handOf(seat), sortKey(card));
      for (const king of lateKings) cells[handOf(seat) + LATE_KINGS + sortKey(king) - FIRST_KING]!++;
      this.penalties[seat] = penalty;
    }
    for (let i = 0; i < state.stock.length; i++) cells[this.stock + i] = sortKey(state.stock[i]!);
    this.stockSize = state.stock.length;
    this.turn = state.turn;
    this.idleTurns = state.idleTurns;
    this.acted = state.acted;
    this.ending = state.ending;
    this.seatsIn = bitsOf(this.players, (seat) => !isAbsent(state, seat));
    this.countIn = countSeated(state);
    this.resigned = state.resigned ?? [];
    this.emptySeats = state.emptySeats ?? [];
  }

  /** Sets the position to that of another with the same rules and number of players. */
  copyFrom(other: KingsCornerPosition): void {
    this.cells.set(other.cells);
    this.penalties.set(other.penalties);
    this.stockSize = other.stockSize;
    this.turn = other.turn;
    this.idleTurns = other.idleTurns;
    this.acted = other.acted;
    this.ending = other.ending;
    this.emptySpots = other.emptySpots;
    this.seatsIn = other.seatsIn;
    this.countIn = other.countIn;
    this.resigned = other.resigned;
    this.emptySeats = other.emptySeats;
  }

  /** The values of a seat's cards, plus its penalties. Cards do not count if the game ended because the others resigned. */
  points(seat: number): number {
    let points = this.penalties[seat]!;
    if (this.ending === "resigned") return points;
    for (let card = 0; card < CARD_COUNT; card++)
      points += this.cells[handOf(seat) + card]! * this.costs[card]!;
    return points;
  }

  /** The seats that went out. */
  out(): number[] {
    const seats: number[] = [];
    for (let i = 0; i < this.players; i++) {
      const seat = (this.turn + i) % this.players;
      if (has(this.seatsIn, seat) && this.cells[handOf(seat) + HAND_SIZE] === 0) seats.push(seat);
    }
    return seats;
  }

  /** The seat on turn, or -1 once the game is over. */
  seat(): number {
    return this.ending === null ? this.turn : -1;
  }
}
