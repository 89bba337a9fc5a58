// Plays games for host.py over standard input and output, until its input ends.
// A message is two 32-bit numbers, its kind and its length in bytes, and then those bytes. Python waits for
// the one reply to each request before it sends the next.
import { CardshedError } from "cardshed";
import { Games } from "./games";

const [OPEN, RESET, STEP, OBSERVE] = [0, 1, 2, 3];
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

function answer(kind: number, body: ArrayBuffer): ArrayBufferView {
  switch (kind) {
    case OPEN:
      games = new Games(fromJson(body));
      return toJson([games.actionCount, games.observationSize]);
    case RESET:
      games.reset(fromJson(body));
      return games.bytes;
    case STEP:
      games.step(new Float64Array(body));
      return games.bytes;
    case OBSERVE:
      return games.observe(fromJson(body));
    default:
      throw new Error(`There is no request of kind ${kind}`);
  }
}

// Python may be killed while it waits for a reply.
for (const stream of [process.stdin, process.stdout]) stream.on("error", () => process.exit());
let received = new Uint8Array();
process.stdin.on("data", (chunk: Buffer) => {
  received = new Uint8Array(Buffer.concat([received, chunk]));
  if (received.length < HEADER_SIZE) return;
  const [kind, length] = new Uint32Array(received.buffer, 0, 2);
  if (received.length < HEADER_SIZE + length!) return;
  const body = received.buffer.slice(HEADER_SIZE);
  received = new Uint8Array();
  try {
    reply(ANSWER, answer(kind!, body));
  } catch (error) {
    if (!(error instanceof CardshedError)) throw error;
    reply(REFUSAL, toJson([error.code, error.message]));
  }
});
