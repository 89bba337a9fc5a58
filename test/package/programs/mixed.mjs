// Loads each entry by import and by require, and hands the values of one copy to the other.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const load = (name) => Promise.all([import(name), require(name)]);
const entries = ["cardshed", "cardshed/bots", "cardshed/learn", "cardshed/testing"];
const [libs, bots, learn, testing] = await Promise.all(entries.map(load));

function caught(action) {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

const errors = [0, 1].flatMap((i) =>
  [libs[i].parseCard, bots[i].standings, learn[i].createEnvironment, testing[i].checkGame].map((action) =>
    caught(action),
  ),
);
for (const i of [0, 1]) {
  testing[i].checkGame(libs[1 - i].kingsCorner, { runs: 1 });
  learn[i]
    .createEnvironment(libs[1 - i].palace, { players: 2 })
    .load(libs[1 - i].palace.deal({ players: 2 }));
}
console.log(
  errors.every((error) => libs.every((lib) => error instanceof lib.CardshedError)),
  libs[1].legalMoves(libs[0].palace.deal({ players: 2 })).length,
);
