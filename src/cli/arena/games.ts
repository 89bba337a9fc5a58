import { type Game, gameById, type KingsCorner, kingsCorner, type Palace, palace } from "cardshed";
import { type Bot, botsFor, randomBot } from "cardshed/bots";
import { gameWith } from "cardshed/variants";

/** The types of a game that is chosen at run time. */
export type EitherGame = Palace | KingsCorner;

/** The values of `--game`. */
export const GAME_IDS = [palace.id, kingsCorner.id] as const;

/** A game by its id, and its variants as `gameWith` takes them. */
export interface ChosenGame {
  readonly game: (typeof GAME_IDS)[number];
  readonly variants: object;
}

/** The chosen game with its variants. Invalid variants throw a `CardshedError`. */
export function gameOf({ game, variants }: ChosenGame): Game<EitherGame> {
  return gameWith(gameById(game), variants);
}

/** The library's bots for a game, by name. */
export function builtInBots(game: Game<EitherGame>): ReadonlyMap<string, Bot<EitherGame>> {
  return new Map(Object.entries({ ...botsFor(game), random: randomBot }));
}
