import { rankIndex } from "../../cards/order";
import type { Why } from "../../frontend/why";
import type { Card, Palace, PalaceMove, PalacePlayer, PalaceView, SeatView, Step } from "../../index";
import { handAfterArranging, handAndFaceUp } from "../../palace/zones";
import type { Explaining } from "../search/strategy";
import { isWild, worthOf } from "./traits";

function explainArrangement(view: SeatView<Palace>, faceUp: readonly Card[]): Why {
  const worth = (card: Card): number => worthOf(card, view.rules);
  const kept = handAfterArranging(view.players[view.viewer] as PalacePlayer, faceUp);
  const card = kept.reduce((best, other) => (worth(other) > worth(best) ? other : best));
  const weakest = faceUp.reduce((worst, other) => (worth(other) < worth(worst) ? other : worst));
  if (worth(card) <= worth(weakest)) return { kind: "strongestFaceUp" };
  const count = faceUp.filter(([rank]) => rank === weakest[0]).length;
  return count > 1 ? { kind: "setFaceUp", count } : { kind: "keepsInHand", card };
}

/** Whether everyone knows all the cards that a player would play from. */
function isKnown({ hand, known, faceUp }: PalaceView["players"][number]): boolean {
  return hand.length > 0 ? known.length === hand.length : faceUp.some((card) => card !== null);
}

/** The next player, if their cards are known and none of them can be played after a move. */
function seatThatCannotFollow(
  { game, view, leadsTo }: Explaining<Palace>,
  move: PalaceMove,
): number | undefined {
  let next: number | undefined;
  const isStuck = ({ state }: Step<Palace>): boolean => {
    next ??= state.turn;
    if (state.ending !== null || state.turn !== next || next === view.viewer) return false;
    const canPlay = game.legalMoves(game.viewFor(state, next)).some(({ type }) => type === "play");
    return isKnown(view.players[next]!) && isKnown(state.players[next]!) && !canPlay;
  };
  return leadsTo([move], isStuck) ? next : undefined;
}

function explainPlay(position: Explaining<Palace>, move: PalaceMove & { readonly type: "play" }): Why {
  const { view, moves, leadsTo } = position;
  if (leadsTo([move], ({ events }) => events.some(({ type }) => type === "burned"))) return { kind: "burns" };
  const player = seatThatCannotFollow(position, move);
  if (player !== undefined) return { kind: "cannotBeBeaten", player };
  if (leadsTo([move], ({ state }) => state.ending === null && state.turn === view.viewer))
    return { kind: "playsAgain" };

  const sheds: Why = { kind: "sheds", count: move.cards.length };
  if (move.cards.some((card) => isWild(card, view))) return sheds;
  const playable = moves.flatMap((other) => (other.type === "play" ? other.cards : []));
  const card = playable.find((other) => isWild(other, view));
  if (card && leadsTo([move], ({ state }) => handAndFaceUp(state.players[view.viewer]!).includes(card)))
    return { kind: "keepsWild", card };
  const lowest = Math.min(...move.cards.map(rankIndex));
  return playable.some((other) => !isWild(other, view) && rankIndex(other) < lowest)
    ? sheds
    : { kind: "playsLowest" };
}

/** The most telling thing that is true of a move of Palace, short of going out. */
export function explain(position: Explaining<Palace>, move: PalaceMove): Why {
  switch (move.type) {
    case "arrange":
      return explainArrangement(position.view, move.faceUp);
    case "play":
      return explainPlay(position, move);
    case "pickUp":
      return {
        kind: position.moves.some(({ type }) => type === "play" || type === "flip")
          ? "takesPile"
          : "nothingFits",
      };
    default:
      return { kind: "takesChance" };
  }
}
