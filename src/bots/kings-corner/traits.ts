import type { KingsCorner, KingsCornerMove, SeatView } from "../../index";
import type { BotContext } from "../bot";
import { best, type FairPolicy, type Trait } from "../policy";

const HEIGHTS = "A23456789TJQK";

/** Makes every move it can: pile moves, then plays from the highest card down, and empty sides last. */
export const playsAll: Trait<KingsCorner> = (table, move) => {
  if (move.type === "endTurn") return 0;
  if (move.type === "movePile") return 100;
  const fillsSide = move.to.length === 1 && table.piles[move.to].length === 0;
  return (fillsSide ? 10 : 50) + HEIGHTS.indexOf(move.card[0]!);
};

/** Overlooks pile moves more often than not, and plays its cards in any order. */
export const overlooks: Trait<KingsCorner> = (_, move, random) =>
  move.type === "endTurn" ? 0.6 : random() + (move.type === "play" ? 0.5 : 0);

/** Plays all it can. */
export const greedy: FairPolicy<KingsCorner> = /* @__PURE__ */ best<KingsCorner>(playsAll);

/** Holds everything back, and when the rules demand a move makes just that one. */
export const holding: FairPolicy<KingsCorner> = (table, moves, random) =>
  moves.find(({ type }) => type === "endTurn") ?? greedy(table, moves, random);

/** Whether the viewer goes out in this turn by playing all they can. No hidden card has a say in that. */
export function goesOut(view: SeatView<KingsCorner>, { game, random }: BotContext<KingsCorner>): boolean {
  const simulation = game.simulate(game.sampleState(view, random));
  for (let moves = simulation.moves(); moves.length > 0; moves = simulation.moves()) {
    const move: KingsCornerMove = greedy(simulation.peek(), moves, random);
    if (move.type === "endTurn") return false;
    simulation.play(move);
  }
  return true;
}
