// These types have a file of their own because errors name cards, and the functions on cards throw errors.

/** Any rank but the joker's. `"T"` is the ten. */
export type SuitedRank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";

/** The rank of any card. Jokers have the rank `"X"`. */
export type Rank = SuitedRank | "X";

/** Clubs, diamonds, hearts or spades. */
export type Suit = "C" | "D" | "H" | "S";

/** The colour of a card. */
export type Color = "red" | "black";

/** A card as its rank and suit, such as `"7H"` or `"TS"`. The red and black jokers are `"XR"` and `"XB"`. */
export type Card = `${SuitedRank}${Suit}` | "XR" | "XB";

/** A card as a viewer gets it, which is `"??"` if they may not see it. */
export type ViewCard = Card | "??";

/** A card written in any way that `parseCard` reads, such as `"TH"`, `"10h"` or `"10♥"`. */
export type CardText = Card | (string & {});

/** One of the four side piles of Kings Corner. */
export type Side = "N" | "E" | "S" | "W";

/** One of the four corner piles of Kings Corner. */
export type Corner = "NE" | "SE" | "SW" | "NW";

/** A place where a pile lies in Kings Corner. */
export type Spot = Side | Corner;
