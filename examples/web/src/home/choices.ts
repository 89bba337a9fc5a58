import * as v from "valibot";
import { type Draft, DraftSchema } from "../../shared/draft";
import { GAME_IDS, type GameId } from "../../shared/games";
import { stored } from "../storage";

const ChoicesSchema = v.object({
  ...v.omit(DraftSchema, ["game"]).entries,
  bots: v.record(v.string(), v.string()),
  pace: v.pipe(v.number(), v.minValue(0)),
  /** The room whose lobby these rules follow, until they are changed in the menu. */
  room: v.optional(v.string()),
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

/** Whether a draft has any rules beyond the standard ones. */
export function hasHouseRules({ preset, house = {}, variants = {} }: Draft): boolean {
  return Boolean(preset) || Object.keys(house).length > 0 || Object.values(variants).some(Boolean);
}

/** Has the menu remember a lobby's rules, unless that would replace house rules which came from elsewhere. */
export function followLobby(room: string, draft: Draft): void {
  updateChoices(draft.game, (own) =>
    own.room === room || !hasHouseRules(own) ? { ...draft, bots: own.bots, pace: own.pace, room } : own,
  );
}
