import type { Random } from "../../cards/random";
import { shuffle } from "../../cards/shuffle";
import { CARD_COUNT } from "./actions";
import { handOf, type KingsCornerPosition, LATE_KINGS } from "./position";

/** Deals the stock and the other seats' hands again. */
export function redeal(game: KingsCornerPosition, viewer: number, random: Random): void {
  const { cells, players, stock, stockSize } = game;
  const unseen: number[] = [];
  const handsToFill: number[] = [];
  for (let i = 0; i < stockSize; i++) unseen.push(cells[stock + i]!);
  for (let seat = 0; seat < players; seat++) {
    if (seat === viewer) continue;
    const hand = handOf(seat);
    for (let card = 0; card < CARD_COUNT; card++) {
      for (let i = cells[hand + card]!; i > 0; i--) {
        unseen.push(card);
        handsToFill.push(hand);
      }
    }
    cells.fill(0, hand, hand + LATE_KINGS + 4);
  }
  shuffle(unseen, (limit) => Math.floor(random() * limit));
  for (let i = 0; i < stockSize; i++) cells[stock + i] = unseen.pop()!;
  for (const hand of handsToFill) game.addToHand(hand, unseen.pop()!);
}
