import { checkIsGame } from "../core/validation/arguments";
import type { AnyState } from "../frontend/any-game";
import type { Game, GameTypes } from "../index";
import type { Bot } from "./bot";
import { kingsCornerBots } from "./kings-corner/characters";
import { palaceBots } from "./palace/characters";

const CHARACTERS = { palace: palaceBots, "kings-corner": kingsCornerBots } satisfies Record<
  AnyState["game"],
  object
>;

/** A game's characters by name, for code that is written for any game: `palaceBots` or `kingsCornerBots`. */
export function botsFor<G extends GameTypes>(game: Game<G>): { readonly [name: string]: Bot<G> } {
  checkIsGame(game);
  return CHARACTERS[game.id as AnyState["game"]] as unknown as Record<string, Bot<G>>;
}
