import {
  type Game,
  type GameTypes,
  type KingsCorner,
  kingsCorner,
  type Palace,
  palace,
  type SeatView,
} from "cardshed";
import { type Bot, kingsCornerBots, palaceBots } from "cardshed/bots";
import { kingsCornerBoard, palaceBoard } from "./boards";
import { type Chosen, withChosen } from "./variants";

/** All that differs between the games. The rest of this example is written once, for any `G`. */
export interface Offer<G extends GameTypes> {
  readonly title: string;
  readonly game: Game<G>;
  readonly bots: readonly Bot<G>[];
  readonly board: (view: SeatView<G>, names: readonly string[]) => string;
  /** How moves are typed. */
  readonly help: string;
  /** A line that names the variants of `game`, if it has any. */
  readonly variants?: string;
}

const palaceOffer: Offer<Palace> = {
  title: "Palace",
  game: palace,
  bots: Object.values(palaceBots),
  board: palaceBoard,
  help: "Moves look like: arrange AS KD TH · play 7H 7S · pickUp · flip 0 (slots count from 0)",
};

const kingsCornerOffer: Offer<KingsCorner> = {
  title: "Kings Corner",
  game: kingsCorner,
  bots: Object.values(kingsCornerBots),
  board: kingsCornerBoard,
  help: "Moves look like: play 7H N · movePile N NE · endTurn",
};

function varied<G extends GameTypes>(offer: Offer<G>, chosen: Chosen): Offer<G> {
  const { game, labels } = withChosen(offer.game, chosen);
  return labels.length > 0
    ? { ...offer, game, variants: `Variants of ${offer.title}: ${labels.join(", ")}.` }
    : offer;
}

/** Maps over the games, with their variants. A callback keeps each offer's own types, which a list would lose. */
export function mapOffers<T>(use: <G extends GameTypes>(offer: Offer<G>) => T, chosen: Chosen = {}): T[] {
  // Both are checked before either is used.
  const [first, second] = [varied(palaceOffer, chosen), varied(kingsCornerOffer, chosen)];
  return [use(first), use(second)];
}
