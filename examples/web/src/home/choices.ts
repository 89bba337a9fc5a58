import { describePresets, mergeRules } from "cardshed";
import * as v from "valibot";
import { GAME_IDS, type GameId, KITS } from "../../shared/games";
import { type Setup, SetupSchema } from "../../shared/setup";
import { useRemembered } from "../storage";

const ChoicesSchema = v.object({
  players: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(6)),
  ...v.pick(SetupSchema, ["length", "count", "nextDealer", "variants"]).entries,
  preset: v.nullable(v.string()),
  /** The player's own changes, which stay whichever preset lies under them. */
  house: SetupSchema.entries.rules,
  bots: v.record(v.string(), v.string()),
  pace: v.pipe(v.number(), v.minValue(0)),
});

const MenuSchema = v.object({
  game: v.picklist(GAME_IDS),
  choices: v.record(v.string(), ChoicesSchema),
});

/** All that the menu holds for one game. */
export type Choices = v.InferOutput<typeof ChoicesSchema>;

const FIRST: Choices = { players: 3, length: { deals: 1 }, preset: null, house: {}, bots: {}, pace: 900 };

/** What the menu's forms are given. */
export interface Menu {
  readonly choices: Choices;
  /** The table that the choices add up to. */
  readonly setup: Setup;
  readonly change: (part: Partial<Choices>) => void;
  readonly pickGame: (game: GameId) => void;
}

/** The menu's choices, remembered for each game. */
export function useMenu(): Menu {
  const [menu, setMenu] = useRemembered("menu", MenuSchema, { game: "palace", choices: {} });
  const { game } = menu;
  const choices = menu.choices[game] ?? FIRST;
  const { players, length, count, nextDealer, variants } = choices;
  const preset: object | undefined = describePresets(KITS[game].game).find(
    ({ name }) => name === choices.preset,
  )?.rules;
  return {
    choices,
    setup: {
      game,
      players,
      length,
      count,
      nextDealer,
      variants,
      rules: { ...mergeRules(preset, choices.house) },
    },
    change: (part) => setMenu({ game, choices: { ...menu.choices, [game]: { ...choices, ...part } } }),
    pickGame: (next) => setMenu({ ...menu, game: next }),
  };
}
