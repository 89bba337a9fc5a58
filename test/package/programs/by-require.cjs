const lib = require("cardshed");
const bots = require("cardshed/bots");
const learn = require("cardshed/learn");

import("./play.mjs").then(async ({ play, playAsNumbers }) => {
  console.log(JSON.stringify({ games: await play(lib, bots), numbers: playAsNumbers(lib, learn) }));
});
