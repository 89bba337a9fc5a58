import { checkIsGame } from "../core/validation/arguments";
import type { Game, GameTypes } from "../index";
import type { Bot } from "./bot";
import { kingsCornerBots } from "./kings-corner/characters";
import { palaceBots } from "./palace/characters";

/** A game's characters by name, for code that is written for any game: `palaceBots` or `kingsCornerBots`. */
export function botsFor<G extends GameTypes>(game: Game<G>): { readonly [name: string]: Bot<G> } {
  checkIsGame(game);
  return (game.id === "palace" ? palaceBots : kingsCornerBots) as unknown as Record<string, Bot<G>>;
}
