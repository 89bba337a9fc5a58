// That cost grows with neither the length of a game nor, beyond proportion, that of a tournament. Needs --expose-gc.
import { palace } from "cardshed";
import { palaceBots, tournament } from "cardshed/bots";

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function timeTournament(deals) {
  const states = [];
  // Watches the first and last state of every game, without keeping either alive.
  const watch = (state) => states.push(new WeakRef(state)) && state;
  const game = {
    ...palace,
    deal: (options) => watch(palace.deal(options)),
    score: (state) => palace.score(watch(state)),
  };
  const before = heap();
  const began = performance.now();
  const { results } = await tournament(game, [palaceBots.greedy, palaceBots.hunter], {
    deals,
    seed: "scaling",
  });
  const seconds = (performance.now() - began) / 1000;
  await new Promise((resume) => setTimeout(resume));
  const kept = heap() - before;
  return {
    deals: results.length,
    seconds: Number(seconds.toFixed(2)),
    "bytes kept a deal": Math.round(kept / deals),
    "states alive": `${states.filter((state) => state.deref()).length} of ${states.length}`,
  };
}

await timeTournament(300);
console.table([await timeTournament(300), await timeTournament(3000)]);

// Three players who take turns to lay one card and to pick it up never finish.
const rules = { pickUpAnyTime: true, specials: { T: [] }, stalemateAfter: null };
let state = palace.deal({ players: 3, seed: 1, rules });
const stretches = [1, 2, 3, 4].map((stretch) => {
  const began = performance.now();
  for (let i = 0; i < 50_000; i++)
    state = palace.applyMove(state, palace.legalMoves(state).at(state.pile.length > 0 ? -1 : 0));
  const each = ((performance.now() - began) * 1000) / 50_000;
  return {
    "moves made": stretch * 50_000,
    "µs a move": Number(each.toFixed(1)),
    "bytes of JSON": JSON.stringify(state).length,
  };
});
console.table(stretches);
