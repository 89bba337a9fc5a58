import type { Random } from "../../cards/random";
import { idleLimit } from "../../kings-corner/options";
import type { KingsCorner } from "../../kings-corner/types";
import { type Bits, has, lowest, rest } from "../bits";
import type { ActionList, Compact } from "../compact";
import {
  BASES,
  CORNERS,
  END_TURN,
  FIRST_KING,
  HAND_SIZE,
  HELD,
  handOf,
  KIND_COUNT,
  KINGS,
  LATE_KINGS,
  MOVE_PILE,
  SHOWN,
  SIDES,
  SIZES,
  SPOT_COUNT,
  TAKERS,
  TOPS,
} from "./numbers";
import { KIND, KIND_BELOW, KingsCornerPosition } from "./position";
import { redeal } from "./redeal";

/** Where `isLegal` lists the moves that it only needs to count, so that `step` allocates nothing. */
const unread = /* @__PURE__ */ new Uint16Array(END_TURN + 1);

/** The compact engine of Kings Corner. */
export class CompactKingsCorner extends KingsCornerPosition implements Compact<KingsCorner> {
  /** The spots where a card fits, empty sides aside. */
  spotsFor(card: number): Bits {
    const isKing = card >> 2 === FIRST_KING >> 2;
    return isKing ? this.emptySpots & CORNERS : this.cells[TAKERS + KIND[card]!]!;
  }

  /** The spots that a side's pile can move to. */
  spotsForPile(side: number): Bits {
    return has(this.emptySpots, side) ? 0 : this.spotsFor(this.cells[BASES + side]!) & ~(1 << side);
  }

  legalActions(out: ActionList): number {
    if (this.ending !== null) return 0;
    let count = this.placements(out);
    if (count === 0 || !this.mustPlayOn()) out[count++] = END_TURN;
    return count;
  }

  isLegal(action: number): boolean {
    const spot = action & 7;
    if (action === END_TURN) return !this.mustPlayOn() || this.placements(unread) === 0;
    if (action >= MOVE_PILE) return has(this.spotsForPile((action - MOVE_PILE) >> 3), spot);
    const card = action >> 3;
    return (
      this.cells[handOf(this.turn) + card]! > 0 && has(this.spotsFor(card) | (this.emptySpots & SIDES), spot)
    );
  }

  play(action: number): void {
    if (action === END_TURN) {
      this.endTurn();
      return;
    }
    const { cells } = this;
    const hand = handOf(this.turn);
    const spot = action & 7;
    if (action < MOVE_PILE) {
      const card = action >> 3;
      if (--cells[hand + card]! === 0) cells[hand + HELD + (card >> 5)]! &= ~(1 << card);
      const late = hand + LATE_KINGS + card - FIRST_KING;
      if (card >> 2 === FIRST_KING >> 2 && cells[late]! > 0) cells[late]!--;
      cells[SHOWN + card]!++;
      this.addToPile(spot, card, card, 1);
      if (--cells[hand + HAND_SIZE]! === 0) this.ending = "out";
    } else {
      const side = (action - MOVE_PILE) >> 3;
      this.addToPile(spot, cells[BASES + side]!, cells[TOPS + side]!, cells[SIZES + side]!);
      this.clear(side);
    }
    this.acted = true;
    this.idleTurns = 0;
    if (this.rules.clearFullCorners && has(CORNERS, spot) && KIND_BELOW[cells[TOPS + spot]!] === KIND_COUNT)
      this.clear(spot);
  }

  redeal(viewer: number, random: Random): void {
    redeal(this, viewer, random);
  }

  /** Whether the seat on turn holds a king while a corner is empty. */
  hasLateKing(): boolean {
    return (this.emptySpots & CORNERS) !== 0 && (this.cells[handOf(this.turn) + HELD + 1]! & KINGS) !== 0;
  }

  /** Whether the seat on turn may not end its turn while it has another move. */
  mustPlayOn(): boolean {
    const { mustPlay, kings } = this.rules;
    return mustPlay || this.idleTurns >= this.countIn || (kings === "forced" && this.hasLateKing());
  }

  /** Writes the plays and pile moves, and gives their count. */
  private placements(out: ActionList): number {
    const held = handOf(this.turn) + HELD;
    const emptySides = this.emptySpots & SIDES;
    let count = 0;
    for (let word = 0; word < 2; word++) {
      for (let cards = this.cells[held + word]!; cards !== 0; cards = rest(cards)) {
        const card = 32 * word + lowest(cards);
        for (let spots = this.spotsFor(card) | emptySides; spots !== 0; spots = rest(spots)) {
          out[count++] = SPOT_COUNT * card + lowest(spots);
        }
      }
    }
    for (let side = 0; side < 4; side++) {
      for (let spots = this.spotsForPile(side); spots !== 0; spots = rest(spots)) {
        out[count++] = MOVE_PILE + SPOT_COUNT * side + lowest(spots);
      }
    }
    return count;
  }

  private draw(): void {
    for (let left = this.rules.drawCount; left > 0 && this.stockSize > 0; left--) {
      this.addToHand(handOf(this.turn), this.cells[this.stock + --this.stockSize]!);
      this.acted = true;
    }
  }

  private chargeLateKings(): void {
    const { cells } = this;
    const hand = handOf(this.turn);
    for (let suit = 0; suit < 4; suit++) {
      const held = cells[hand + FIRST_KING + suit]!;
      this.penalties[this.turn]! += (held - cells[hand + LATE_KINGS + suit]!) * this.rules.kingPenalty;
      cells[hand + LATE_KINGS + suit] = held;
    }
  }

  private endTurn(): void {
    const { rules } = this;
    if (rules.kings === "penalty" && this.hasLateKing()) this.chargeLateKings();
    if (rules.draw === "end") this.draw();
    this.idleTurns = this.acted ? 0 : this.idleTurns + 1;
    if (this.idleTurns >= idleLimit(rules, this.countIn)) {
      this.ending = "blocked";
      return;
    }
    do this.turn = this.turn + 1 === this.players ? 0 : this.turn + 1;
    while (!has(this.seatsIn, this.turn));
    this.acted = false;
    if (rules.draw === "start") this.draw();
  }
}
