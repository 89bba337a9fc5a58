import type { Card } from "../cards/card";
import type { Spot } from "../cards/spots";
import type { Message } from "../core/api/messages";

/**
 * A true statement about a move, worked out from the mover's view alone. `analyse` and `review` give one for each
 * move. Later releases may add kinds, so give a `switch` on `kind` a default.
 */
export type Why =
  /** The move plays the mover's last cards. */
  | { readonly kind: "goesOut" }
  /** The move is the first of several by which the mover goes out before anyone else has a turn. */
  | { readonly kind: "startsWayOut" }
  /** The mover has no other move, apart from those that come to the same thing. */
  | { readonly kind: "onlyMove" }
  /** The mover has no card that may be played. */
  | { readonly kind: "nothingFits" }
  /** The move plays `count` cards, and nothing more particular is true of it. */
  | { readonly kind: "sheds"; readonly count: number }
  /** Palace: the move burns the pile. */
  | { readonly kind: "burns" }
  /** Palace: every card that the next `player` could play is known, and none of them goes on this play. */
  | { readonly kind: "cannotBeBeaten"; readonly player: number }
  /** Palace: the mover also has the next turn. */
  | { readonly kind: "playsAgain" }
  /** Palace: the mover could have played the wild `card`, and plays no wild card. */
  | { readonly kind: "keepsWild"; readonly card: Card }
  /** Palace: the move plays the lowest rank that may be played, not counting wild cards. */
  | { readonly kind: "playsLowest" }
  /** Palace: the move turns over a card that nobody has seen. */
  | { readonly kind: "takesChance" }
  /** Palace: the move picks up the pile, although a card could be played. */
  | { readonly kind: "takesPile" }
  /** Palace: no card that stays in the hand is stronger than a face-up one. Wild cards are the strongest, then aces. */
  | { readonly kind: "strongestFaceUp" }
  /** Palace: the arrangement lays `count` cards of one rank face up, although a stronger card stays in the hand. */
  | { readonly kind: "setFaceUp"; readonly count: number }
  /** Palace: the arrangement keeps `card` in the hand, although a weaker card goes face up. */
  | { readonly kind: "keepsInHand"; readonly card: Card }
  /** Kings Corner: the move plays a king to an empty corner. */
  | { readonly kind: "opensCorner" }
  /** Kings Corner: the mover can play `card` on this card next. */
  | { readonly kind: "makesPlaceFor"; readonly card: Card }
  /** Kings Corner: the move takes the whole pile away from `spot`. */
  | { readonly kind: "movesPile"; readonly spot: Spot }
  /** Kings Corner: the move ends the turn, although a card could be played. */
  | { readonly kind: "holdsBack" };

/** The English sentence for each kind of {@link Why}. */
export const WHY_MESSAGES: { readonly [K in Why["kind"]]: Message<Extract<Why, { kind: K }>> } = {
  goesOut: "It takes you out.",
  startsWayOut: "It lets you go out before anyone else has a turn.",
  onlyMove: "You have no other choice.",
  nothingFits: "You have no card that can be played.",
  sheds: ({ count }) => (count === 1 ? "It gets rid of a card." : `It gets rid of ${count} cards at once.`),
  burns: "It burns the pile.",
  cannotBeBeaten: "The next player's cards are known, and none of them can be played on it.",
  playsAgain: "It gives you another turn.",
  keepsWild: ({ card }, words) => `It keeps your wild ${words.card(card)} back.`,
  playsLowest: "It gets rid of your lowest card that can be played.",
  takesChance: "It takes a chance on a card that nobody has seen.",
  takesPile: "It takes the pile, and saves the cards that you could have played.",
  strongestFaceUp: "It saves your strongest cards for the end of the game.",
  setFaceUp: ({ count }) => `It lays ${count} cards of one rank face up, which you can play together.`,
  keepsInHand: ({ card }, words) => `It keeps ${words.card(card)} in your hand, ready to play.`,
  opensCorner: "It starts a corner with a king.",
  makesPlaceFor: ({ card }, words) => `It makes a place for your ${words.card(card)}.`,
  movesPile: "It moves a whole pile, which makes room for a new one.",
  holdsBack: "It holds your cards back, so that the others cannot build on them.",
};
