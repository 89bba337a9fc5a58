const lib = require("cardshed");
const bots = require("cardshed/bots");
const learn = require("cardshed/learn");
const table = require("cardshed/table");
const variants = require("cardshed/variants");

import("./play.mjs").then(async ({ play, playAsNumbers, playAtTable }) => {
  console.log(
    JSON.stringify({
      games: await play(lib, bots),
      numbers: playAsNumbers(lib, learn),
      log: playAtTable(lib, table, variants),
    }),
  );
});
