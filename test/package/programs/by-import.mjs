import * as lib from "cardshed";
import * as bots from "cardshed/bots";
import * as learn from "cardshed/learn";
import { play, playAsNumbers } from "./play.mjs";

play(lib, bots).then((games) => console.log(JSON.stringify({ games, numbers: playAsNumbers(lib, learn) })));
