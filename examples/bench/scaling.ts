// That cost grows with neither the length of a game nor, beyond proportion, that of a tournament. Needs --expose-gc.
import { type DealOptions, type Palace, type PalaceState, palace, type Variant } from "cardshed";
import { palaceBots, tournament } from "cardshed/bots";
import { openTable, parseTable, snapshotFor, submit, type Table } from "cardshed/table";
import { medianRates, type Task } from "./measure";

function heap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

async function timeTournament(deals: number): Promise<object> {
  const states: WeakRef<object>[] = [];
  // Watches the first and last state of every game, without keeping either alive.
  const watch = <State extends object>(state: State): State => {
    states.push(new WeakRef(state));
    return state;
  };
  const game = {
    ...palace,
    deal: (options: DealOptions<Palace>) => watch(palace.deal(options)),
    score: (state: Palace["state" | "view"]) => palace.score(watch(state)),
  };
  const before = heap();
  const began = performance.now();
  const { results } = await tournament<Palace>(game, [palaceBots.greedy, palaceBots.miser], {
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
const nextMove = (moves: readonly Palace["move"][], { pile }: PalaceState): Palace["move"] =>
  moves.at(pile.length > 0 ? -1 : 0)!;
let state = palace.deal({ players: 3, seed: 1, rules });
const stretches = [1, 2, 3, 4].map((stretch) => {
  const began = performance.now();
  for (let i = 0; i < 50_000; i++) state = palace.applyMove(state, nextMove(palace.legalMoves(state), state));
  const each = ((performance.now() - began) * 1000) / 50_000;
  return {
    "moves made": stretch * 50_000,
    "µs a move": Number(each.toFixed(1)),
    "bytes of JSON": JSON.stringify(state).length,
  };
});
console.table(stretches);

const logsMoves: Variant<Palace, readonly { readonly type: string }[]> = {
  name: "logs-moves",
  data: () => [],
  afterMove: (_state, { type }, { data, setData }) => setData([...data, { type }]),
};

function timeLogging(moves: number): object {
  const game = palace.withVariants(logsMoves);
  let logged = game.deal({ players: 3, seed: 1, rules });
  const began = performance.now();
  for (let i = 0; i < moves; i++) logged = game.applyMove(logged, nextMove(game.legalMoves(logged), logged));
  return { "moves logged in a variant's data": moves, milliseconds: Math.round(performance.now() - began) };
}

timeLogging(3000);
console.table([timeLogging(500), timeLogging(5000)]);

/** A deal of so many moves at a table, with a snapshot of what is new after each, as a server would send. */
function timeTable(moves: number): number {
  const began = performance.now();
  let table = openTable(palace, { players: 3, seed: 1, rules });
  for (let i = 0; i < moves; i++) {
    const { state: now, revision } = table;
    const move = nextMove(palace.legalMoves(now), now);
    const answer = submit(palace, table, move.player, move, { revision });
    if (!answer.ok) throw new Error(answer.message);
    table = answer.table;
    snapshotFor(palace, table, 0, { since: revision });
  }
  return performance.now() - began;
}

timeTable(10_000);
console.table(
  [1000, 10_000].map((moves) => ({
    "moves at a table": moves,
    milliseconds: Math.round([1, 2, 3, 4, 5].map(() => timeTable(moves)).sort((a, b) => a - b)[2]!),
  })),
);

function tableAfter(moves: number): Table<Palace> {
  let table = openTable(palace, { players: 3, seed: 1, rules });
  while (table.revision < moves) {
    const move = nextMove(palace.legalMoves(table.state), table.state);
    const answer = submit(palace, table, move.player, move, { revision: table.revision });
    if (!answer.ok) throw new Error(answer.message);
    table = answer.table;
  }
  return table;
}

/** What a stateless server does for one request: it loads the stored text, submits a move and makes a snapshot. */
function requestAt(table: Table<Palace>): () => void {
  const { state: now, revision } = table;
  const stored = JSON.stringify(table);
  const move = nextMove(palace.legalMoves(now), now);
  return () => {
    const answer = submit(palace, parseTable(palace, stored), move.player, move, { revision });
    if (!answer.ok) throw new Error(answer.message);
    snapshotFor(palace, answer.table, move.player, { since: revision });
  };
}

/** The cost depends on how old the table's checkpoint is, so this takes turns over four moves in a row. */
function requestsFrom(moves: number): Task {
  const requests = [0, 1, 2, 3].map((more) => requestAt(tableAfter(moves + more)));
  return (index) => {
    requests[index % requests.length]!();
    return 1;
  };
}

const lengths = [30, 3000];
const rates = medianRates(lengths.map(requestsFrom), { warmUpMs: 1000, rounds: 11, roundMs: 200 });
console.table(
  lengths.map((moves, i) => ({
    "a request on a stored table at move": moves,
    milliseconds: Number((1000 / rates[i]!).toFixed(2)),
    "times the first": Number((rates[0]! / rates[i]!).toFixed(2)),
  })),
);
