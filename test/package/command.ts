import { expect } from "vitest";
import { run } from "./project";

/** Runs the installed command. `--no` keeps npx from fetching a package of that name instead. */
export const cardshed = (folder, ...args) => run(folder, "npx", "--no", "--", "cardshed", ...args);

/** Writes a JavaScript and a Python starter in a project, and plays one against the other. */
export async function expectStartersToPlay(folder) {
  const bots = ["my-bot.mjs", "my-bot.py"];
  await Promise.all(bots.map((bot) => cardshed(folder, "new", bot)));
  const flags = ["--deals=2", "--threads=1", "--startup=60000", "--timeout=60000", "--json"];
  expect(JSON.parse(await cardshed(folder, "arena", ...bots, ...flags))).toMatchObject({
    deals: 2,
    faults: [],
    // They choose alike, so each wins every deal from one of the two seats.
    standings: [
      { name: "starter", winRate: 0.5 },
      { name: "python-starter", winRate: 0.5 },
    ],
  });
}
