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

/** A name from the library, such as a character's, as it is shown: "Greedy". */
export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The names of the seats, with repeats numbered so that the log tells them apart. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, seat) => {
    const before = names.slice(0, seat).filter((other) => other === name).length;
    return before === 0 ? name : `${name} ${before + 1}`;
  });
}
