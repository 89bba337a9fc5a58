import { type Game, type Palace, type PalaceView, RANKS, type Rank, rankOf } from "cardshed";
import { statusIn } from "../../shared/status";
import { rankLabel } from "../cards/labels";

/** The ranks that the library says fit, in few words: "7 or lower, or 10". */
function inWords(fitting: readonly Rank[], top: Rank): string {
  const allFit = (ranks: readonly Rank[]): boolean => ranks.every((rank) => fitting.includes(rank));
  if (allFit(RANKS)) return "any card";
  const at = (RANKS as readonly Rank[]).indexOf(top);
  const sides = Object.entries<readonly Rank[]>({ lower: RANKS.slice(0, at + 1), higher: RANKS.slice(at) });
  const [side, run] = sides.find(([, ranks]) => at >= 0 && ranks.length > 1 && allFit(ranks)) ?? [];
  const others = fitting.filter((rank) => !run?.includes(rank)).map(rankLabel);
  const words = [side && `${rankLabel(top)} or ${side}`, others.join(" or ")];
  return words.filter(Boolean).join(", or ");
}

/** What to tell a seat that has a move. */
export function adviceFor(game: Game<Palace>, view: PalaceView, seat: number): string {
  const moves = game.legalMoves(view);
  const { zone, toBeat, ranksThatFit } = game.situation(view, seat);
  if (!game.toAct(view).includes(seat)) return "You may jump in, before anyone else moves";
  const isAttacked = statusIn(view, "attack")?.victim === seat;
  if (zone === "faceDown")
    return isAttacked
      ? "You are under attack: flip a face-down card in the hope of an answer, or pick up"
      : "Your turn: flip a face-down card";
  const canPlay = moves.some(({ type }) => type === "play");
  if (isAttacked)
    return `You are under attack: ${canPlay ? "answer with a card that glows, or" : "you have no answer, so"} pick up`;
  if (moves.every((move) => move.type === "pickUp" && move.card))
    return "Your turn: nothing fits, so press a face-up card to pick up with the pile";
  if (!canPlay) return "Your turn: nothing fits, so pick up the pile";
  if (!toBeat) return "Your turn: lead any card that glows";
  // A house rule may let a set or a run go where none of its cards would.
  const fitsAlone = moves.some((move) => move.type === "play" && move.cards.length === 1);
  return fitsAlone
    ? `Your turn: play ${inWords(ranksThatFit, rankOf(toBeat))}`
    : "Your turn: no card fits alone, but those that glow go together";
}
