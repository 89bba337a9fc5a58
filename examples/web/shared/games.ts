import { type Game, gameById, type KingsCorner, kingsCorner, type Palace, palace } from "cardshed";
import { type Bot, botsFor } from "cardshed/bots";

/** The types of whichever game is on the table. */
export type Either = Palace | KingsCorner;

/** `"palace"` or `"kings-corner"`. */
export type GameId = Either["state"]["game"];

/** A game with its characters. */
export interface Kit {
  readonly title: string;
  readonly game: Game<Either>;
  readonly bots: ReadonlyMap<string, Bot<Either>>;
}

function kit(title: string, id: GameId): Kit {
  const game = gameById(id);
  return { title, game, bots: new Map(Object.entries(botsFor(game))) };
}

/** Both games, by id. */
export const KITS: Readonly<Record<GameId, Kit>> = {
  palace: kit("Palace", palace.id),
  "kings-corner": kit("Kings Corner", kingsCorner.id),
};

/** The ids of both games. */
export const GAME_IDS: readonly GameId[] = [palace.id, kingsCorner.id];

/** The character that moves, at once, for a bot that fails or is late. Both games have it. */
export const SUBSTITUTE = "greedy";
