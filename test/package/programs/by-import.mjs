import * as lib from "cardshed";
import * as bots from "cardshed/bots";
import * as learn from "cardshed/learn";
import * as table from "cardshed/table";
import * as variants from "cardshed/variants";
import { play, playAsNumbers, playAtTable } from "./play.mjs";

play(lib, bots).then((games) =>
  console.log(
    JSON.stringify({ games, numbers: playAsNumbers(lib, learn), log: playAtTable(lib, table, variants) }),
  ),
);
