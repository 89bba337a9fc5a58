import { type Game, type GameTypes, kingsCorner, palace } from "cardshed";
import { type Bot, botsFor, randomBot } from "cardshed/bots";
import { type ChosenVariants, gameWith } from "cardshed/variants";

/** A game, and the library's bots for it by name. */
export interface Venue<G extends GameTypes> {
  readonly game: Game<G>;
  readonly bots: ReadonlyMap<string, Bot<G>>;
}

/** The values of `--game`. */
export const GAME_IDS = [palace.id, kingsCorner.id] as const;

/** One of {@link GAME_IDS}. */
export type GameId = (typeof GAME_IDS)[number];

/** A game by its id, and its variants as `gameWith` takes them. */
export interface ChosenGame {
  readonly game: GameId;
  readonly variants: object;
}

function venue<G extends GameTypes>(plain: Game<G>, variants: object): Venue<G> {
  const game = gameWith(plain, variants as ChosenVariants<G>);
  return { game, bots: new Map(Object.entries({ ...botsFor(game), random: randomBot })) };
}

/** Calls code that works for any game with the chosen one. Wrong variants throw a `CardshedError`. */
export function withVenue<T>(
  { game, variants }: ChosenGame,
  use: <G extends GameTypes>(venue: Venue<G>) => T,
): T {
  return game === "palace" ? use(venue(palace, variants)) : use(venue(kingsCorner, variants));
}
