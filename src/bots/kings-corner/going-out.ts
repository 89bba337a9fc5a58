import { type Card, type KingsCorner, type KingsCornerMove, SIDES, type Simulation } from "../../index";
import { fillsSide, greedy, heightOf } from "./traits";

/** By rank and colour: the cards that need a place, less the places that there are for them. */
const need = /* @__PURE__ */ new Int8Array(26);

function kindOf(card: Card): number {
  return 2 * heightOf(card) + Number(card[1] === "D" || card[1] === "H");
}

function offerPlace(card: Card | undefined): void {
  if (card !== undefined && heightOf(card) > 0) need[(kindOf(card) - 2) ^ 1]!--;
}

/**
 * A quick guess at whether a seat can lay down its whole hand: it can if the hand and the side piles, joined
 * into runs, leave no more of them without a higher card to go on than there are sides.
 */
export function looksOut({ players, piles }: KingsCorner["state"], seat: number): boolean {
  const { N, E, S, W, NE, SE, SW, NW } = piles;
  need.fill(0);
  for (const card of players[seat]!.hand) {
    need[kindOf(card)]!++;
    offerPlace(card);
  }
  for (const side of [N, E, S, W]) if (side.length > 0) need[kindOf(side[0]!)]!++;
  for (const pile of [N, E, S, W, NE, SE, SW, NW]) if (pile.length > 0) offerPlace(pile[pile.length - 1]);
  let runs = 0;
  // Kings, the last two kinds, have the corners.
  for (let kind = 0; kind < 24; kind++) if (need[kind]! > 0) runs += need[kind]!;
  return runs <= SIDES.length;
}

/**
 * The first move of a way to go out in this turn, if there is one. It plays all it can, and tries up to
 * `detours` other cards in empty sides, which is the one choice that matters. It uses up the simulation.
 */
export function wayOut(
  simulation: Simulation<KingsCorner>,
  detours: { left: number },
): KingsCornerMove | undefined {
  let first: KingsCornerMove | undefined;
  for (let moves = simulation.moves(); moves.length > 0; moves = simulation.moves()) {
    const table = simulation.peek();
    const move = greedy(table, moves, () => 0);
    if (move.type === "endTurn") return undefined;
    if (detours.left > 0 && fillsSide(table, move)) {
      for (const other of moves) {
        if (other === move || !fillsSide(table, other) || detours.left-- <= 0) continue;
        const branch = simulation.clone();
        branch.play(other);
        if (branch.toAct().length === 0 || (looksOut(branch.peek(), other.player) && wayOut(branch, detours)))
          return first ?? other;
      }
    }
    first ??= move;
    simulation.play(move);
  }
  return first;
}
