import * as v from "valibot";
import { applyChange, type Change, type Draft, DraftSchema } from "../../shared/draft";
import { GAME_IDS, type GameId } from "../../shared/games";
import { stored } from "../storage";

const ChoicesSchema = v.object({
  ...v.omit(DraftSchema, ["game"]).entries,
  bots: v.record(v.string(), v.string()),
  pace: v.pipe(v.number(), v.minValue(0)),
  /** The room whose lobby these rules follow. */
  room: v.optional(v.string()),
  /** Set once they are changed in the menu, after which only the player's own edits of that lobby are followed. */
  changed: v.optional(v.boolean()),
});

const MenuSchema = v.object({ game: v.picklist(GAME_IDS), choices: v.record(v.string(), ChoicesSchema) });

/** All that the menu holds for one game. */
export type Choices = v.InferOutput<typeof ChoicesSchema> & Draft;

const FIRST = { players: 3, length: { deals: 1 }, bots: {}, pace: 900 };

const menu = stored("menu", MenuSchema, { game: "palace", choices: {} });

/** The choices for the game that was picked last. */
export function useChoices(): Choices {
  const { game, choices } = menu.use();
  return { ...(choices[game] ?? FIRST), game };
}

/** Changes the choices that are remembered for a game, and picks that game. */
export function updateChoices(game: GameId, change: (choices: Choices) => Choices): void {
  menu.update(({ choices }) => ({
    game,
    choices: { ...choices, [game]: change({ ...(choices[game] ?? FIRST), game }) },
  }));
}

/** The names of a draft's rules beyond the standard ones. */
function houseRulesIn({ preset, house = {}, variants = {} }: Draft): string[] {
  return [preset ?? [], Object.keys(house), Object.keys(variants).filter((name) => variants[name])].flat();
}

/** Has the menu remember a lobby's rules, unless that would remove a house rule or replace one from elsewhere. */
export function followLobby(room: string, draft: Draft): void {
  updateChoices(draft.game, (own) => {
    const replaceable = own.room === room && !own.changed ? houseRulesIn(draft) : [];
    const follows = houseRulesIn(own).every((name) => replaceable.includes(name));
    return follows ? { ...draft, bots: own.bots, pace: own.pace, room } : own;
  });
}

/** Makes a player's own edit of a lobby in their menu too, if the menu follows that lobby. */
export function followEdit(room: string, game: GameId, change: Change): void {
  updateChoices(game, (own) => (own.room === room ? { ...own, ...applyChange(own, change) } : own));
}
