// Plays games for host.py over standard input and output, until its input ends.
// A message is two 32-bit numbers, its kind and its length in bytes, and then those bytes. Python waits for
// the one reply to each request before it sends the next.
import { CardshedError } from "cardshed";
import { actionNames } from "./action-names";
import { Games } from "./games";
import { type Setup, setupOf } from "./setup";
import { SingleGame } from "./single-game";

const [OPEN, RESET, STEP, OBSERVE, RENDER] = [0, 1, 2, 3, 4];
const [ANSWER, REFUSAL] = [0, 1];
const HEADER_SIZE = 8;

function reply(kind: number, body: ArrayBufferView): void {
  const { stdout } = process;
  stdout.cork();
  stdout.write(new Uint8Array(Uint32Array.of(kind, body.byteLength).buffer));
  stdout.write(new Uint8Array(body.buffer, body.byteOffset, body.byteLength));
  stdout.uncork();
}

const toJson = (value: object): Uint8Array => Buffer.from(JSON.stringify(value));
const fromJson = <T>(body: ArrayBuffer): T => JSON.parse(Buffer.from(body).toString());

let games: Games;
/** Present for a PettingZoo environment, and absent for a batch. */
let single: SingleGame | undefined;

function open(setup: Setup): Uint8Array {
  games = new Games(setup);
  single = setup.bots ? new SingleGame(setup, games) : undefined;
  const { actionCount, observationSize } = games.first;
  return toJson([actionNames(setup.game.deal(setup.options), actionCount), observationSize]);
}

async function answer(kind: number, body: ArrayBuffer): Promise<ArrayBufferView> {
  switch (kind) {
    case OPEN:
      return open(setupOf(fromJson(body)));
    case RESET:
      await (single ?? games).reset(fromJson(body));
      return games.bytes;
    case STEP:
      await (single ?? games).step(new Float64Array(body));
      return games.bytes;
    case OBSERVE:
      return games.observe(fromJson(body));
    case RENDER:
      return Buffer.from(single!.render(fromJson(body)));
    default:
      throw new Error(`There is no request of kind ${kind}`);
  }
}

// Python may be killed while it waits for a reply.
for (const stream of [process.stdin, process.stdout]) stream.on("error", () => process.exit());
let received = new Uint8Array();
process.stdin.on("data", async (chunk: Buffer) => {
  received = new Uint8Array(Buffer.concat([received, chunk]));
  if (received.length < HEADER_SIZE) return;
  const [kind, length] = new Uint32Array(received.buffer, 0, 2);
  if (received.length < HEADER_SIZE + length!) return;
  const body = received.buffer.slice(HEADER_SIZE);
  received = new Uint8Array();
  try {
    reply(ANSWER, await answer(kind!, body));
  } catch (error) {
    if (!(error instanceof CardshedError)) throw error;
    reply(REFUSAL, toJson([error.code, error.message]));
  }
});
