import { sortCards } from "../../cards/order";
import { SPOTS } from "../../cards/spots";
import type { AnyView, Card, GameTypes, KingsCornerMove, PalaceMove } from "../../index";
import { firstAlike, inSpotOrder } from "../../kings-corner/fit";

/** The variants of `cardshed/variants` that tell apart no moves which the rules treat alike: all but `runs`. */
const KEEP_GROUPS: readonly string[] = [
  "attack",
  "bottomToTop",
  "chooseNext",
  "declaredWild",
  "equalSkips",
  "faceUpStarts",
  "invert",
  "layDrawnCard",
  "noLead",
  "noSpecialFinish",
  "previousLeads",
  "reverseOnce",
  "setGoesAnywhere",
  "strictlyLower",
  "swapHands",
  "takeUpFaceUp",
  "transparentRepeats",
  "unbeatable",
  "chips",
  "drawAttack",
  "drawUntilPlay",
  "noKingOnSide",
  "partnerships",
  "wildRank",
];

/**
 * The same text for moves that come to the same thing: in Palace those that differ only by suit or by face-down slot,
 * and in Kings Corner by which empty side or corner they use. Other variants may tell any of these apart.
 */
export function groupOf(anyView: GameTypes["view"], anyMove: GameTypes["move"]): string {
  const view = anyView as AnyView;
  const move = anyMove as PalaceMove | KingsCornerMove;
  const plain = view.variants.every((name) => KEEP_GROUPS.includes(name) && view.variantSettings?.[name]);
  const named = (cards: readonly Card[]): string[] =>
    sortCards(cards).map((card) => (plain ? card[0]! : card));
  const detail = (): unknown => {
    if ("to" in move) {
      const to =
        plain && view.game === "kings-corner"
          ? firstAlike(inSpotOrder(view.piles), SPOTS.indexOf(move.to))
          : move.to;
      return ["card" in move ? move.card : move.from, to];
    }
    if (move.type === "flip") return plain || move.slot;
    if (move.type === "pickUp") return named(move.card ? [move.card] : []);
    return move.type === "play" ? named(move.cards) : move.type === "arrange" && named(move.faceUp);
  };
  return JSON.stringify([move.type, move.choice, detail()]);
}

/** The first move of each group. */
export function distinctMoves<Move extends GameTypes["move"]>(
  view: GameTypes["view"],
  moves: readonly Move[],
): Move[] {
  const groups = new Set<string>();
  return moves.filter((move) => groups.size < groups.add(groupOf(view, move)).size);
}
