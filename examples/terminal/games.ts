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

/** All that differs between the games. The rest of this example is written once, for any `G`. */
export interface Offer<G extends GameTypes> {
  readonly title: string;
  readonly game: Game<G>;
  readonly bots: readonly Bot<G>[];
  readonly board: (view: SeatView<G>, names: readonly string[]) => string;
  /** How moves are typed. */
  readonly help: string;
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

/** Maps over the games. A callback keeps each offer's own types, which a list of them would lose. */
export function mapOffers<T>(use: <G extends GameTypes>(offer: Offer<G>) => T): T[] {
  return [use(palaceOffer), use(kingsCornerOffer)];
}
