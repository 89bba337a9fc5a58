import { gameById, type KingsCorner, type Palace } from "cardshed";
import { type Bot, botsFor } from "cardshed/bots";

/** The types of whichever game is on the table. */
export type Either = Palace | KingsCorner;

/** The ids of both games. */
export const GAME_IDS = ["palace", "kings-corner"] as const;

/** `"palace"` or `"kings-corner"`. */
export type GameId = (typeof GAME_IDS)[number];

/** What each game is called. */
export const TITLES: Readonly<Record<GameId, string>> = { palace: "Palace", "kings-corner": "Kings Corner" };

/** The character that moves, at once, for a bot that fails or is late. Both games have it. */
export const SUBSTITUTE = "greedy";

/** A game's characters, by name. */
export function charactersOf(id: GameId): ReadonlyMap<string, Bot<Either>> {
  return new Map(Object.entries(botsFor(gameById(id))));
}
