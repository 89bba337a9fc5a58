import { sortKey } from "../../cards/order";
import { packOf } from "../../cards/pack";
import { isCorner } from "../../cards/spots";
import { partsOf } from "../../core/parts";
import { combinedFor } from "../../core/variants/combined";
import type {
  Card,
  Game,
  KingsCorner,
  KingsCornerMove,
  KingsCornerState,
  KingsCornerView,
} from "../../index";
import { kindAt, usuallyFits } from "../../kings-corner/fit";
import { best, type FairPolicy, type Trait } from "../policy";

/** From 0 for an ace to 12 for a king. */
function heightOf(card: Card): number {
  return kindAt(sortKey(card)) >> 1;
}

/** No card usually fits on more than one of these. */
const TEST_CARDS: readonly Card[] = ["5C", "8H", "QS"];

/** The cards that the variants make wild, which shows in their fitting on piles of any rank. */
export function wildCardsIn(game: Game<KingsCorner>, view: KingsCornerView): ReadonlySet<Card> {
  const { engine, hooks } = partsOf(game);
  if (hooks.fits.length === 0) return new Set();
  const { fits } = combinedFor(engine, hooks, view as KingsCornerState);
  return new Set(
    packOf({ decks: 1 }).filter((card) => TEST_CARDS.every((top) => fits({ card, to: "N", pile: [top] }))),
  );
}

/** Whether a move plays a card into an empty side. */
export function fillsSide({ piles }: KingsCorner["state" | "view"], move: KingsCornerMove): boolean {
  return move.type === "play" && !isCorner(move.to) && piles[move.to].length === 0;
}

/** Makes every move it can: pile moves, then plays from the highest card down, and empty sides last. */
export const playsAll: Trait<KingsCorner> = (position, move) => {
  if (move.type !== "play") return move.type === "movePile" ? 100 : 0;
  return (fillsSide(position, move) ? 10 : 50) + heightOf(move.card);
};

/**
 * As {@link playsAll}, but it makes last the moves that only a variant allows, and after those the plays of a wild
 * card. Such a move starts a new run, and buries a card on which the old one might have gone on.
 */
export function sparingWilds(wild: ReadonlySet<Card>): Trait<KingsCorner> {
  return (position, move, random) => {
    const usual = playsAll(position, move, random);
    if (move.type === "endTurn") return usual;
    if (move.type === "play" && wild.has(move.card)) return 1 + usual / 100;
    const { piles } = position;
    const card = move.type === "play" ? move.card : piles[move.from][0]!;
    return usuallyFits(card, piles[move.to], move.to) ? usual : 3 + (heightOf(card) + usual / 200) / 2;
  };
}

/** Overlooks pile moves more often than not, and plays its cards in any order. */
export const overlooks: Trait<KingsCorner> = (_, move, random) =>
  move.type === "endTurn" ? 0.6 : random() + (move.type === "play" ? 0.5 : 0);

/** Plays all it can. */
export const greedy: FairPolicy<KingsCorner> = /* @__PURE__ */ best<KingsCorner>(playsAll);

/** Holds everything back, and when the rules demand a move makes just that one. */
export const holding: FairPolicy<KingsCorner> = (position, moves, random) => {
  const ends = moves.filter(({ type }) => type === "endTurn");
  return greedy(position, ends.length > 0 ? ends : moves, random);
};
