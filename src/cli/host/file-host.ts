// The program that speaks the protocol for a JavaScript or TypeScript bot, whose path is its argument.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { type Game, type Random, type SafeEvent, type SeatView, seededRandom } from "cardshed";
import type { Bot } from "cardshed/bots";
import { randomFromState } from "../../cards/random";
import { type EitherGame, gameOf } from "../arena/games";
import { type Hello, HOST_DESCRIPTORS, type Message, type Question, type Reply } from "../arena/protocol";

let bot: Bot<EitherGame>;
let game: Game<EitherGame>;
let goal: Hello["goal"];
let random: Random;
let events: readonly SafeEvent<EitherGame>[];

/** Whatever a bot threw, as a line that ends with where it was thrown, if that is known. */
function describe(thrown: unknown): string {
  const frame =
    thrown instanceof Error &&
    thrown.stack?.match(/^ +(at (?!.*(?:node:|node_modules)).*:\d+:\d+\)?)$/m)?.[1];
  const text = (thrown instanceof Error ? String(thrown) : inspect(thrown)).slice(0, 2000);
  return frame ? `${text} ${frame}` : text;
}

async function load(hello: Hello): Promise<Reply> {
  game = gameOf(hello);
  goal = hello.goal;
  ({ default: bot } = await import(pathToFileURL(process.argv[2]!).href));
  if (typeof bot?.name !== "string" || typeof bot.choose !== "function")
    return { error: "must have a default export with a name and a choose function" };
  return { name: bot.name, interrupts: bot.interrupt !== undefined };
}

/** The same view, made by the library. A view parsed from JSON would be validated again by every call that the bot makes. */
function frozenCopy(view: SeatView<EitherGame>): SeatView<EitherGame> {
  return game.viewFor(game.sampleState(view, seededRandom(0)), view.viewer);
}

async function move(type: Question["type"], view: SeatView<EitherGame>): Promise<Reply> {
  const context = { game, moves: game.legalMoves(view), random, events, goal };
  const choice = await (type === "move" ? bot.choose(view, context) : bot.interrupt!(view, context));
  if (type === "interrupt" && (choice === null || choice === undefined)) return { move: null };
  // Checked here as well as in the arena, since a move's text leaves out its seat.
  const check = game.checkMove(view, choice);
  if (!check.ok) return { error: `moved illegally (${check.code}): ${check.message}` };
  return { move: game.formatMove(check.move) };
}

async function answer(message: Message): Promise<Reply> {
  if (message.type === "hello") return load(message);
  if (message.type === "start") {
    random = randomFromState(message.randomState!);
    events = [];
    return {};
  }
  events = [...events, ...message.events];
  const view = frozenCopy(message.view);
  if (message.type !== "end") return move(message.type, view);
  await bot.gameOver?.(view, { game, events });
  return {};
}

// Node's own streams buffer their output, so the last lines of a bot that hangs would never be shown.
const log = new Writable({
  // Nothing is ever buffered, so no writer should wait for "drain".
  highWaterMark: Number.MAX_SAFE_INTEGER,
  write(chunk: Buffer, _encoding, done): void {
    writeFileSync(HOST_DESCRIPTORS.log, chunk);
    done();
  },
});
for (const stream of [process.stdout, process.stderr])
  stream.write = log.write.bind(log) as typeof stream.write;
// A timer may fire during any later game, so an error that it throws forfeits none.
process.on("uncaughtException", (error) => console.error(`Outside choose, the bot threw ${describe(error)}`));

const arena = new Socket({ fd: HOST_DESCRIPTORS.messages });
for await (const line of createInterface({ input: arena })) {
  const message: Message = JSON.parse(line);
  const failed = message.type === "hello" ? "failed to load:" : "threw";
  const reply = await answer(message).catch((thrown): Reply => ({ error: `${failed} ${describe(thrown)}` }));
  arena.write(`${JSON.stringify(reply)}\n`);
}
process.exit();
