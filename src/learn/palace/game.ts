import type { Random } from "../../cards/random";
import type { Palace } from "../../palace/types";
import { type Bits, has, lowest, rest } from "../bits";
import type { ActionList, Compact } from "../compact";
import { playAction, rankPlayed } from "./actions";
import { arrange, arrangements, isArrangement } from "./arranging";
import {
  ARRANGE,
  BURNED,
  FACE_DOWN,
  FACE_UP,
  FLIP,
  FLIP_STOCK,
  handOf,
  KNOWN,
  MOST_ALIKE,
  NO_RANK,
  PICK_UP,
  PICK_UP_WITH,
  PILE,
  RANKS,
  SIZE,
  WENT_OUT,
} from "./numbers";
import { PalacePosition } from "./position";
import { redeal } from "./redeal";

/** The compact engine of Palace. It plays every option but `jumpIn`, which it ignores. */
export class CompactPalace extends PalacePosition implements Compact<Palace> {
  /** The ranks that the seat on turn may play from a row. */
  playableRanks(row: number): Bits {
    const held = this.cells[row + RANKS]!;
    return this.isOpeningForced() ? 1 << this.lowestOf(held) : held & this.rules.fitting[this.toBeat]!;
  }

  /** The most cards of a rank that the seat on turn may play from a row, with any that `joinFaceUp` adds. */
  mostOf(row: number, rank: number): number {
    const { cells } = this;
    const count = cells[row + rank]!;
    const joins = this.rules.options.joinFaceUp && this.stockSize === 0 && row === handOf(this.turn);
    return joins && count === cells[row + SIZE] ? count + cells[row + FACE_UP + rank]! : count;
  }

  legalActions(out: ActionList): number {
    if (this.ending !== null) return 0;
    if (this.arranging !== 0) return arrangements(this, out);
    const { cells } = this;
    const row = this.activeRow(this.turn);
    let count = 0;
    for (let ranks = this.playableRanks(row); ranks !== 0; ranks = rest(ranks)) {
      const rank = lowest(ranks);
      const most = this.mostOf(row, rank);
      const first = playAction(rank, 1);
      // Writing two whatever the count avoids a branch. With the one in `remove`, that is a tenth of the speed.
      out[count] = first;
      out[count + 1] = first + 1;
      for (let i = 2; i < most; i++) out[count + i] = first + i;
      count += most;
    }
    if (cells[row + SIZE] === 0) {
      for (let slots = cells[handOf(this.turn) + FACE_DOWN]!; slots !== 0; slots = rest(slots))
        out[count++] = FLIP + lowest(slots);
    }
    const stuck = count === 0;
    if (this.mayFlipStock()) out[count++] = FLIP_STOCK;
    if (cells[PILE + SIZE] === 0 || !(stuck || this.rules.options.pickUpAnyTime)) return count;
    if (!this.takesFaceUp(row)) out[count++] = PICK_UP;
    else
      for (let ranks = cells[row + RANKS]!; ranks !== 0; ranks = rest(ranks))
        out[count++] = PICK_UP_WITH + lowest(ranks);
    return count;
  }

  isLegal(action: number): boolean {
    if (this.arranging !== 0) return isArrangement(this, action);
    const { cells } = this;
    const row = this.activeRow(this.turn);
    if (action < FLIP) {
      const rank = rankPlayed(action);
      return has(this.playableRanks(row), rank) && action - MOST_ALIKE * rank < this.mostOf(row, rank);
    }
    if (action < FLIP_STOCK)
      return cells[row + SIZE] === 0 && has(cells[handOf(this.turn) + FACE_DOWN]!, action - FLIP);
    if (action === FLIP_STOCK) return this.mayFlipStock();
    if (action >= ARRANGE || cells[PILE + SIZE] === 0) return false;
    if (!this.rules.options.pickUpAnyTime && (cells[row + SIZE] === 0 || this.playableRanks(row) !== 0))
      return false;
    if (!this.takesFaceUp(row)) return action === PICK_UP;
    return action >= PICK_UP_WITH && has(cells[row + RANKS]!, action - PICK_UP_WITH);
  }

  play(action: number): void {
    if (action >= ARRANGE) {
      arrange(this, action);
      return;
    }
    const { cells } = this;
    const hand = handOf(this.turn);
    this.opened = true;
    this.sinceProgress++;
    if (action < FLIP) {
      const rank = rankPlayed(action);
      const count = action - MOST_ALIKE * rank + 1;
      const fromHand = Math.min(count, cells[hand + rank]!);
      this.removeFromHand(hand, rank, fromHand);
      if (fromHand < count) this.takeFaceUp(hand, rank, count - fromHand);
      this.finishPlay(hand, rank, count);
    } else if (action <= FLIP_STOCK) {
      if (action < FLIP_STOCK) cells[hand + FACE_DOWN]! &= ~(1 << (action - FLIP));
      const rank =
        cells[action < FLIP_STOCK ? hand + FACE_DOWN + 1 + action - FLIP : this.stock + --this.stockSize]!;
      this.sinceProgress = 0;
      if (has(this.rules.fitting[this.toBeat]!, rank)) this.finishPlay(hand, rank, 1);
      else this.pickUp(hand, rank);
    } else {
      if (action > PICK_UP) this.takeFaceUp(hand, action - PICK_UP_WITH, 1);
      this.pickUp(hand, action > PICK_UP ? action - PICK_UP_WITH : NO_RANK);
    }
  }

  redeal(viewer: number, random: Random): void {
    redeal(this, viewer, random);
  }

  /** Whether a pick-up from this row has to take a face-up card along. */
  takesFaceUp(row: number): boolean {
    return this.rules.options.takeFaceUp && row !== handOf(this.turn) && this.cells[row + SIZE]! > 0;
  }

  private isOpeningForced(): boolean {
    return !this.opened && this.rules.options.opening === "lowest";
  }

  private mayFlipStock(): boolean {
    return this.rules.options.chanceCard && this.stockSize > 0 && !this.isOpeningForced();
  }

  private takeFaceUp(hand: number, rank: number, count: number): void {
    this.remove(hand + FACE_UP, rank, count);
    this.sinceProgress = 0;
  }

  /** Empties the pile into one row, and into a second if `also` is not negative. */
  private movePile(to: number, also: number): void {
    const { cells } = this;
    const ranks = cells[PILE + RANKS]!;
    for (let left = ranks; left !== 0; left = rest(left)) {
      const rank = lowest(left);
      cells[to + rank]! += cells[PILE + rank]!;
      if (also >= 0) cells[also + rank]! += cells[PILE + rank]!;
      cells[PILE + rank] = 0;
    }
    cells[to + RANKS]! |= ranks;
    cells[to + SIZE]! += cells[PILE + SIZE]!;
    if (also >= 0) {
      cells[also + RANKS]! |= ranks;
      cells[also + SIZE]! += cells[PILE + SIZE]!;
    }
    cells[PILE + RANKS] = cells[PILE + SIZE] = 0;
    this.top = this.toBeat = NO_RANK;
    this.topRun = this.toBeatRun = 0;
  }

  private pickUp(hand: number, alongWith: number): void {
    if (alongWith !== NO_RANK) this.add(PILE, alongWith, 1);
    this.movePile(hand, hand + KNOWN);
    if (this.sinceProgress >= this.rules.stalemateAfter) this.ending = "stalemate";
    else this.turn = this.seatAfter(this.turn);
  }

  /** Puts played cards on the pile, and finishes the move. */
  private finishPlay(hand: number, rank: number, count: number): void {
    const { cells, rules } = this;
    const burns = this.wouldBurn(rank, count);
    this.addToPile(rank, count);
    if (burns) {
      this.movePile(BURNED, -1);
      this.sinceProgress = 0;
    }
    while (this.stockSize > 0 && cells[hand + SIZE]! < rules.drawTo) {
      this.add(hand, cells[this.stock + --this.stockSize]!, 1);
      this.sinceProgress = 0;
    }
    const isOut = (cells[hand + SIZE]! | cells[hand + FACE_UP + SIZE]! | cells[hand + FACE_DOWN]!) === 0;
    if (isOut) {
      cells[hand + WENT_OUT] = ++this.countOut;
      this.seatsIn &= ~(1 << this.turn);
      this.countIn--;
      this.sinceProgress = 0;
    }
    if (isOut && (this.countIn === 1 || !rules.options.playOn)) this.ending = "out";
    else if (this.sinceProgress >= rules.stalemateAfter) this.ending = "stalemate";
    else if (!burns) this.passTurn(rank, count, isOut);
    else if (isOut) this.turn = this.seatAfter(this.turn);
  }

  private passTurn(rank: number, count: number, isOut: boolean): void {
    const { rules } = this;
    if (has(rules.reverse, rank) && count % 2 === 1) this.direction = -this.direction;
    const again = has(rules.again, rank);
    if (again && !isOut) return;
    const skips = has(rules.skip, rank) && !again ? Math.min(count, this.countIn - Number(!isOut)) : 0;
    for (let i = 0; i <= skips; i++) this.turn = this.seatAfter(this.turn);
  }
}
