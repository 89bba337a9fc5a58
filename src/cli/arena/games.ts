import { type Game, type GameTypes, kingsCorner, palace } from "cardshed";
import { type Bot, botsFor, randomBot } from "cardshed/bots";

/** A game, and the library's bots for it by name. */
export interface Venue<G extends GameTypes> {
  readonly game: Game<G>;
  readonly bots: ReadonlyMap<string, Bot<G>>;
}

/** The values of `--game`. */
export const GAME_IDS = [palace.id, kingsCorner.id] as const;

/** One of {@link GAME_IDS}. */
export type GameId = (typeof GAME_IDS)[number];

function venue<G extends GameTypes>(game: Game<G>): Venue<G> {
  return { game, bots: new Map(Object.entries({ ...botsFor(game), random: randomBot })) };
}

/** Calls code that works for any game with the one that `id` names. */
export function withVenue<T>(id: GameId, use: <G extends GameTypes>(venue: Venue<G>) => T): T {
  return id === "palace" ? use(venue(palace)) : use(venue(kingsCorner));
}
