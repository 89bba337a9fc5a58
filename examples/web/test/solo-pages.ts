import { botName } from "../shared/names";
import { writeSave } from "../src/solo/save-format";
import { useBrowser } from "./browser";
import { serverWith } from "./client";
import { play, sittingAt } from "./sittings";

/** The text of a page's saved game. */
export const saveIn = (page) => page.evaluate(() => localStorage.getItem("cardshed.save"));

/** The saved moves of a page's own seat, as a record writes them. */
export async function ownMoves(page) {
  return JSON.parse(await saveIn(page)).table.moves.match(/^0 .*/gm) ?? [];
}

/** Runs a browser for a test file, with ways to open a game alone in it. */
export function useSoloPages() {
  const newPage = useBrowser();

  async function openSave(value, { onLoad = () => {}, ...options } = {}) {
    const origin = await serverWith();
    const origins = [{ origin, localStorage: [{ name: "cardshed.save", value }] }];
    const page = await newPage({ ...options, storageState: { cookies: [], origins } });
    await page.addInitScript(onLoad);
    await page.goto(`${origin}/#solo`);
    return page;
  }

  /** Unless a pace is given, the bots are too slow to answer. `moves` have been made already. */
  function openState(start, { pace = 1e7, moves = [], match = {}, ...options } = {}) {
    const bots = start.players.slice(1).map(() => "greedy");
    const names = bots.reduce((taken) => [...taken, botName(taken)], ["You"]);
    const sitting = play({ ...sittingAt(start, match), names }, ...moves);
    return openSave(writeSave({ id: "test", sitting, bots, pace }), options);
  }

  const openPosition = (game, position, options = {}) => openState(game.fromPosition(position), options);
  return { newPage, openSave, openState, openPosition };
}
