import { distinctBy } from "../../cards/lists";
import { sortCards } from "../../cards/order";
import { SPOTS } from "../../cards/spots";
import { partsOf } from "../../core/parts";
import { suitsMatter } from "../../core/variants/hooks";
import type { AnyView, Card, Game, GameTypes, KingsCornerMove, PalaceMove } from "../../index";
import { firstAlike, inSpotOrder } from "../../kings-corner/fit";

/** What tells a move from others of its type. Unless it is `exact`, that leaves out suits, slots and which empty spot. */
function detailOf(view: AnyView, move: PalaceMove | KingsCornerMove, exact: boolean): unknown {
  const named = (cards: readonly Card[]): string[] =>
    sortCards(cards).map((card) => (exact ? card : card[0]!));
  if ("to" in move) {
    const to =
      !exact && view.game === "kings-corner"
        ? firstAlike(inSpotOrder(view.piles), SPOTS.indexOf(move.to))
        : move.to;
    return ["card" in move ? move.card : move.from, to];
  }
  if (move.type === "flip") return exact && move.slot;
  if (move.type === "pickUp") return named(move.card ? [move.card] : []);
  return move.type === "play" ? named(move.cards) : move.type === "arrange" && named(move.faceUp);
}

/**
 * A function that gives the same text for moves that come to the same thing. In Palace those differ only by suit or by
 * face-down slot, and in Kings Corner by which empty side or corner they use. A variant can tell any of these apart.
 */
export function groupsIn<G extends GameTypes>(game: Game<G>, view: G["view"]): (move: G["move"]) => string {
  const exact = suitsMatter(partsOf(game).hooks, view);
  return (anyMove) => {
    const move = anyMove as PalaceMove | KingsCornerMove;
    return JSON.stringify([move.type, move.choice, detailOf(view as AnyView, move, exact)]);
  };
}

/** The first move of each group. */
export function distinctMoves<G extends GameTypes>(
  game: Game<G>,
  view: G["view"],
  moves: readonly G["move"][],
): G["move"][] {
  return distinctBy(moves, groupsIn(game, view));
}
