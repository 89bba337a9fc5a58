import { openSitting } from "../shared/sitting";
import { writeSave } from "../src/solo/save-format";
import { useBrowser } from "./browser";
import { serverWith } from "./client";

/** The text of a page's saved game. */
export const saveIn = (page) => page.evaluate(() => localStorage.getItem("cardshed.save"));

/** The saved moves of a page's own seat, as a record writes them. */
export async function ownMoves(page) {
  return JSON.parse(await saveIn(page)).table.moves.match(/^0 .*/gm) ?? [];
}

/** Runs a browser for a test file, with ways to open a game alone in it. */
export function useSoloPages() {
  const newPage = useBrowser();

  async function openSave(value, options = {}) {
    const origin = await serverWith();
    const origins = [{ origin, localStorage: [{ name: "cardshed.save", value }] }];
    const page = await newPage({ ...options, storageState: { cookies: [], origins } });
    await page.goto(`${origin}/#solo`);
    return page;
  }

  /** Unless a pace is given, the bots are too slow to answer. */
  function openState(start, { pace = 1e7, ...options } = {}) {
    const setup = {
      game: start.game,
      players: start.players.length,
      rules: start.rules,
      variants: start.variantSettings,
      length: { deals: 1 },
    };
    const bots = start.players.slice(1).map(() => "greedy");
    return openSave(writeSave({ id: "test", sitting: openSitting(setup, { start }), bots, pace }), options);
  }

  const openPosition = (game, position, options = {}) => openState(game.fromPosition(position), options);
  return { newPage, openSave, openState, openPosition };
}
