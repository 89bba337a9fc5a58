import type { Card } from "../../cards/card";
import { rankIndex } from "../../cards/order";
import type { Resignation } from "../../core/api/types";
import type { PalaceState } from "../../palace/types";
import { countIn, isIn } from "../../palace/zones";
import { type Bits, bitsOf, has, lowest } from "../bits";
import { BURNED, FACE_DOWN, FACE_UP, handOf, KNOWN, NO_RANK, PILE, RANKS, SIZE, WENT_OUT } from "./numbers";
import type { CompactRules } from "./rules";

/** Where the cards of a game of Palace lie, by rank alone, and whose turn it is. */
export class PalacePosition {
  /** Every row, and after them the stock's ranks, bottom first. */
  declare readonly cells: Int32Array;
  /** Where the stock starts in `cells`. */
  declare readonly stock: number;
  stockSize = 0;
  turn = 0;
  dealer = 0;
  direction = 1;
  opened = false;
  ending: PalaceState["ending"] = null;
  sinceProgress = 0;
  /** The seats that have yet to arrange. */
  arranging: Bits = 0;
  /** The seat that arranges first, if it has yet to. The others follow from the lowest. */
  firstToArrange = 0;
  /** The seats that are still in. */
  seatsIn: Bits = 0;
  countIn = 0;
  countOut = 0;
  resigned: readonly Resignation[] = [];
  emptySeats: readonly number[] = [];
  /** The rank on top of the pile, and how many of it lie there in a row. */
  top = NO_RANK;
  topRun = 0;
  /** The same with the transparent cards left out. */
  toBeat = NO_RANK;
  toBeatRun = 0;

  constructor(
    readonly rules: CompactRules,
    readonly players: number,
  ) {
    this.stock = handOf(players);
    this.cells = new Int32Array(this.stock + 54 * rules.options.decks);
  }

  /** Puts cards of a rank into a row. */
  add(row: number, rank: number, count: number): void {
    const { cells } = this;
    cells[row + rank]! += count;
    cells[row + RANKS]! |= 1 << rank;
    cells[row + SIZE]! += count;
  }

  /** Takes cards of a rank out of a row. */
  remove(row: number, rank: number, count: number): void {
    const { cells } = this;
    const left = cells[row + rank]! - count;
    cells[row + rank] = left;
    // Clears the rank's bit if none is left, without a branch that the processor could not predict.
    cells[row + RANKS]! &= ~(((left - 1) >>> 31) << rank);
    cells[row + SIZE]! -= count;
  }

  /** Takes cards of a rank out of a hand, the known ones first. */
  removeFromHand(hand: number, rank: number, count: number): void {
    this.remove(hand, rank, count);
    this.remove(hand + KNOWN, rank, Math.min(count, this.cells[hand + KNOWN + rank]!));
  }

  /** Puts cards of a rank on the pile. */
  addToPile(rank: number, count: number): void {
    this.add(PILE, rank, count);
    this.topRun = this.top === rank ? this.topRun + count : count;
    this.top = rank;
    if (has(this.rules.transparent, rank)) return;
    this.toBeatRun = this.toBeat === rank ? this.toBeatRun + count : count;
    this.toBeat = rank;
  }

  /** Sets the position to that of a state with the same rules and number of players. */
  load(state: PalaceState, first = 0): void {
    const { cells } = this;
    const addAll = (row: number, cards: readonly (Card | null)[]): void => {
      for (const card of cards) if (card !== null) this.add(row, rankIndex(card), 1);
    };
    cells.fill(0);
    this.top = this.toBeat = NO_RANK;
    this.topRun = this.toBeatRun = 0;
    for (const card of state.pile) this.addToPile(rankIndex(card), 1);
    addAll(BURNED, state.burned);
    for (let seat = 0; seat < this.players; seat++) {
      const { hand, known, faceUp, faceDown } = state.players[seat]!;
      const row = handOf(seat);
      addAll(row, hand);
      addAll(row + KNOWN, known);
      addAll(row + FACE_UP, faceUp);
      for (let slot = 0; slot < faceDown.length; slot++) {
        const card = faceDown[slot];
        if (!card) continue;
        cells[row + FACE_DOWN]! |= 1 << slot;
        cells[row + FACE_DOWN + 1 + slot] = rankIndex(card);
      }
      cells[row + WENT_OUT] = state.out.indexOf(seat) + 1;
    }
    for (let i = 0; i < state.stock.length; i++) cells[this.stock + i] = rankIndex(state.stock[i]!);
    this.stockSize = state.stock.length;
    this.turn = state.turn;
    this.dealer = state.dealer;
    this.direction = state.direction;
    this.opened = state.opened;
    this.ending = state.ending;
    this.sinceProgress = state.movesSinceProgress;
    this.arranging = bitsOf(this.players, (seat) => !state.players[seat]!.arranged);
    this.firstToArrange = first;
    this.seatsIn = bitsOf(this.players, (seat) => isIn(state, seat));
    this.resigned = state.resigned ?? [];
    this.emptySeats = state.emptySeats ?? [];
    this.countOut = state.out.length;
    this.countIn = countIn(state);
  }

  /** Sets the position to that of another with the same rules and number of players. */
  copyFrom(other: PalacePosition): void {
    this.cells.set(other.cells);
    this.stockSize = other.stockSize;
    this.turn = other.turn;
    this.dealer = other.dealer;
    this.direction = other.direction;
    this.opened = other.opened;
    this.ending = other.ending;
    this.sinceProgress = other.sinceProgress;
    this.arranging = other.arranging;
    this.firstToArrange = other.firstToArrange;
    this.seatsIn = other.seatsIn;
    this.countIn = other.countIn;
    this.countOut = other.countOut;
    this.resigned = other.resigned;
    this.emptySeats = other.emptySeats;
    this.top = other.top;
    this.topRun = other.topRun;
    this.toBeat = other.toBeat;
    this.toBeatRun = other.toBeatRun;
  }

  /** How many cards a seat still has. */
  cardCount(seat: number): number {
    const row = handOf(seat);
    let count = this.cells[row + SIZE]! + this.cells[row + FACE_UP + SIZE]!;
    for (let slots = this.cells[row + FACE_DOWN]!; slots !== 0; slots >>= 1) count += slots & 1;
    return count;
  }

  /** A seat's cards, or none if the game ended because the others resigned. */
  points(seat: number): number {
    return this.ending === "resigned" ? 0 : this.cardCount(seat);
  }

  /** The seats that went out, in order. */
  out(): number[] {
    const seats: number[] = [];
    for (let seat = 0; seat < this.players; seat++) {
      const place = this.cells[handOf(seat) + WENT_OUT]!;
      if (place > 0) seats[place - 1] = seat;
    }
    return seats;
  }

  /** The first seat that must act, or -1 once the game is over. */
  seat(): number {
    if (this.ending !== null) return -1;
    if (this.arranging === 0) return this.turn;
    return has(this.arranging, this.firstToArrange) ? this.firstToArrange : lowest(this.arranging);
  }

  /** The next seat that is still in, in the direction of play. */
  seatAfter(seat: number): number {
    let next = seat;
    do {
      next += this.direction;
      if (next === this.players) next = 0;
      else if (next < 0) next = this.players - 1;
    } while (!has(this.seatsIn, next));
    return next;
  }

  /** The row that a seat plays from. It is empty if the seat has only face-down cards. */
  activeRow(seat: number): number {
    const hand = handOf(seat);
    return this.cells[hand + SIZE]! > 0 ? hand : hand + FACE_UP;
  }

  /** Whether playing so many cards of a rank would burn the pile. */
  wouldBurn(rank: number, count: number): boolean {
    const { rules } = this;
    const seesThrough = rules.options.burnThroughTransparent && this.toBeat === rank;
    const run = seesThrough ? this.toBeatRun : this.top === rank ? this.topRun : 0;
    return has(rules.burn, rank) || run + count >= rules.burningRun;
  }

  /** The lowest of some ranks, for starting. */
  lowestOf(ranks: Bits): number {
    const { startingRanks } = this.rules;
    let i = 0;
    while (!has(ranks, startingRanks[i]!)) i++;
    return startingRanks[i]!;
  }
}
