// Adds to the meaning of some text what only the position can tell.
import { filled } from "../cards/lists";
import { CORNERS, SIDES, SPOTS, type Spot } from "../cards/spots";
import type { AnyView } from "../frontend/any-game";
import type { KingsCornerView } from "../kings-corner/types";
import type { PalaceView } from "../palace/types";
import type { Meaning } from "./typed-words";

function inPalace(meaning: Meaning, { players, viewer, pile }: PalaceView): Meaning {
  if (meaning.keeps) return { ...meaning, cards: filled(players[viewer ?? 0]!.faceUp) };
  // The card to beat need not be on top, so a player may name any card of the pile.
  const { onto } = meaning;
  return onto && pile.some((card) => card.startsWith(onto)) ? { ...meaning, onto: undefined } : meaning;
}

/** The spots that a meaning can have as its target. The entry `undefined` leaves the target open. */
function targetsOf({ to, onto, corner }: Meaning, { piles }: KingsCornerView): (Spot | undefined)[] {
  if (onto) return SPOTS.filter((spot) => piles[spot].at(-1)?.startsWith(onto) && spot === (to ?? spot));
  if (to || !corner) return [to];
  // A player who says "in the corner" does not mind which empty corner it is.
  const empty = CORNERS.filter((spot) => piles[spot].length === 0).slice(0, 1);
  return [...empty, ...CORNERS.filter((spot) => piles[spot].length > 0)];
}

/** The meanings of a card that may be in the hand, or may name the pile that it is the bottom card of. */
function sourcesOf(meaning: Meaning, { hand, piles }: KingsCornerView): Meaning[] {
  const { types, cards, all, from, to } = meaning;
  const [card] = cards;
  if (card === undefined || cards.length > 1 || all) return [meaning];
  const isHeld = hand.some((held) => held.startsWith(card));
  if (!types?.includes("movePile") && from === undefined && (isHeld || to === undefined)) return [meaning];
  const moved = SIDES.filter((side) => piles[side][0]?.startsWith(card) && side === (from ?? side));
  return [meaning, ...moved.map((side) => ({ types: ["movePile"], cards: [], from: side, to }))];
}

function inKingsCorner(given: Meaning, view: KingsCornerView): Meaning[] {
  // Only one card is played at a time, so in "7h 8c" the second is the card to play on.
  const isPair = given.cards.length === 2 && !given.onto && !given.to && given.cards[0] !== given.cards[1];
  const meaning = isPair ? { ...given, cards: given.cards.slice(0, 1), onto: given.cards[1] } : given;
  const targets = targetsOf(meaning, view);
  if (targets.length === 0) return [meaning];
  return targets.flatMap((to) => sourcesOf({ ...meaning, to, onto: undefined }, view));
}

/** The meanings with the cards to keep, the spot of the card to play on, or the pile that a card names. */
export function inPosition(meaning: Meaning, view: AnyView): Meaning[] {
  return view.game === "palace" ? [inPalace(meaning, view)] : inKingsCorner(meaning, view);
}
