// Checks a sound variant and a broken one, before and after the host tells fast-check to skip every run.
import { kingsCorner } from "cardshed";
import { checkGame } from "cardshed/testing";
import fc from "fast-check";

function check(afterMove) {
  try {
    checkGame(kingsCorner.withVariants({ name: "counting", data: () => 0, afterMove }), { runs: 2 });
    return "passed";
  } catch (error) {
    return error.code ?? error.stack;
  }
}

let calls = 0;
const checkBoth = () => ({
  sound: check((_state, _move, { data, setData }) => setData(data + 1)),
  // It counts outside the state, so a saved game would not play on alike.
  broken: check((_state, _move, { setData }) => setData(calls++)),
});

const usually = checkBoth();
fc.configureGlobal({ skipAllAfterTimeLimit: 0 });
console.log(JSON.stringify({ version: fc.__version, usually, whenSkipping: checkBoth() }));
