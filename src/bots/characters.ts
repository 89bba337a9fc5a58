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

/**
 * Returns a game's characters by name, which are `palaceBots` or `kingsCornerBots`, for code that is written for any
 * game. Every game has a `beginner`, a `greedy` and an `expert`.
 */
export function botsFor<G extends GameTypes>(
  game: Game<G>,
): { readonly [name: string]: Bot<G> } & { readonly [Name in "beginner" | "greedy" | "expert"]: Bot<G> } {
  checkIsGame(game);
  return CHARACTERS[game.id as AnyState["game"]] as unknown as ReturnType<typeof botsFor<G>>;
}
