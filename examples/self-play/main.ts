// Prints games of random self-play as JSON lines: npm run --silent self-play -- [game] [games]
import { once } from "node:events";
import { gameById } from "cardshed";
import { selfPlay } from "./self-play";

const [id = "palace", games = "10"] = process.argv.slice(2);
if (!/^\d+$/.test(games) || !["palace", "kings-corner"].includes(id)) {
  console.error("Give a game, palace or kings-corner, and then a whole number of games");
  process.exit(2);
}
// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());
for (const decision of selfPlay(gameById(id), 2, Number(games))) {
  if (!process.stdout.write(`${JSON.stringify(decision)}\n`)) await once(process.stdout, "drain");
}
