// A name for each action number, in the order that docs/learn.md gives. That order never changes within a version.
import { type AnyState, RANKS, SIDES, SPOTS, SUITS } from "cardshed";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The ways to choose `size` of the positions below `limit`, ordered by their highest position. */
function choices(limit: number, size: number): number[][] {
  if (size === 0) return [[]];
  return upTo(limit).flatMap((last) => choices(last, size - 1).map((others) => [...others, last]));
}

function palaceNames(cardsToArrange: number, tableSize: number): string[] {
  const ranks = [...RANKS, "X"];
  const arrangements = tableSize === 0 ? [] : choices(cardsToArrange, tableSize);
  return [
    ...ranks.flatMap((rank) => upTo(12).map((count) => `play ${rank} x${count + 1}`)),
    ...upTo(5).map((slot) => `flip ${slot}`),
    "flipStock",
    "pickUp",
    ...ranks.map((rank) => `pickUp ${rank}`),
    ...arrangements.map((positions) => `arrange ${positions.join(" ")}`),
  ];
}

function kingsCornerNames(): string[] {
  const cards = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
  return [
    ...cards.flatMap((card) => SPOTS.map((spot) => `play ${card} ${spot}`)),
    ...SIDES.flatMap((side) => SPOTS.map((spot) => `movePile ${side} ${spot}`)),
    "endTurn",
  ];
}

/** The name of each of `count` actions, under the rules of this state. Arrangements that they lack are "unused". */
export function actionNames(state: AnyState, count: number): string[] {
  const names =
    state.game === "palace"
      ? palaceNames(state.rules.handSize + state.rules.tableSize, state.rules.tableSize)
      : kingsCornerNames();
  return upTo(count).map((action) => names[action] ?? "unused");
}
