import type { Random } from "../../cards/random";
import { shuffle } from "../../cards/shuffle";
import { lowest, rest } from "../bits";
import { FACE_DOWN, handOf, KNOWN, type PalacePosition, RANKS } from "./position";

/** Deals the cards that a seat cannot see into their places again. Known cards stay in their hands. */
export function redeal(game: PalacePosition, viewer: number, random: Random): void {
  const { cells, players } = game;
  const unseen: number[] = [];
  const singleCells: number[] = [];
  const handsToFill: number[] = [];
  for (let i = 0; i < game.stockSize; i++) singleCells.push(game.stock + i);
  for (let seat = 0; seat < players; seat++) {
    const hand = handOf(seat);
    for (let slots = cells[hand + FACE_DOWN]!; slots !== 0; slots = rest(slots))
      singleCells.push(hand + FACE_DOWN + 1 + lowest(slots));
    if (seat === viewer) continue;
    for (let ranks = cells[hand + RANKS]!; ranks !== 0; ranks = rest(ranks)) {
      const rank = lowest(ranks);
      const hidden = cells[hand + rank]! - cells[hand + KNOWN + rank]!;
      game.remove(hand, rank, hidden);
      for (let i = 0; i < hidden; i++) {
        unseen.push(rank);
        handsToFill.push(hand);
      }
    }
  }
  for (const cell of singleCells) unseen.push(cells[cell]!);
  shuffle(unseen, (limit) => Math.floor(random() * limit));
  for (const cell of singleCells) cells[cell] = unseen.pop()!;
  for (const hand of handsToFill) game.add(hand, unseen.pop()!, 1);
}
