// The program that speaks the protocol for a bot file, whose path is its argument.
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import {
  type Game,
  type GameTypes,
  gameById,
  type Random,
  type SafeEvent,
  type SeatView,
  seededRandom,
} from "cardshed";
import type { Bot } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import { type Hello, HOST_DESCRIPTOR, type Message, type Question, type Reply } from "../arena/protocol";

// Taken away, since a file may look for arguments of its own.
const path = process.argv.pop()!;

let bot: Bot<GameTypes>;
let game: Game<GameTypes>;
let goal: Hello["goal"];
let random: Random;
let events: readonly SafeEvent<GameTypes>[];

/** Whatever a bot threw, as a line that ends with where it was thrown, if that is known. */
function describe(thrown: unknown): string {
  const frame =
    thrown instanceof Error &&
    thrown.stack?.match(/^ +(at (?!.*(?:node:|node_modules)).*:\d+:\d+\)?)$/m)?.[1];
  const text = (thrown instanceof Error ? String(thrown) : inspect(thrown)).slice(0, 2000);
  return frame ? `${text} ${frame}` : text;
}

async function load(hello: Hello): Promise<Reply> {
  game = gameWith(gameById(hello.game), hello.variants) as unknown as Game<GameTypes>;
  goal = hello.goal;
  ({ default: bot } = await import(pathToFileURL(path).href));
  if (typeof bot?.name !== "string" || typeof bot.choose !== "function")
    return { error: "must have a default export with a name and a choose function" };
  return { name: bot.name, interrupts: typeof bot.interrupt === "function" };
}

/** The same view, made by the library. One from JSON is not frozen, and is checked in full by every call. */
function remade(view: SeatView<GameTypes>): SeatView<GameTypes> {
  return game.viewFor(game.sampleState(view, seededRandom(0)), view.viewer);
}

async function move(type: Question<GameTypes>["type"], view: SeatView<GameTypes>): Promise<Reply> {
  const context = { game, moves: game.legalMoves(view), random, events, goal };
  const choice = await (type === "move" ? bot.choose(view, context) : bot.interrupt!(view, context));
  if (type === "interrupt" && (choice === null || choice === undefined)) return { move: null };
  // A move counts as its JSON, so that it can be an object of the bot's own with a `toJSON`.
  const json = typeof choice === "object" ? JSON.parse(JSON.stringify(choice)) : choice;
  // Checked here as well as in the arena, since a move's text leaves out its seat.
  const check = game.checkMove(view, json);
  if (!check.ok) return { error: `moved illegally (${check.code}): ${check.message}` };
  return { move: game.formatMove(check.move) };
}

async function answer(message: Message): Promise<Reply> {
  if (message.type === "hello") return load(message);
  if (message.type === "start") {
    random = seededRandom(message.seed);
    events = [];
    return {};
  }
  events = [...events, ...message.events];
  const view = remade(message.view);
  if (message.type !== "end") return move(message.type, view);
  // A bot may keep data of its own under that name.
  if (typeof bot.gameOver === "function") await bot.gameOver(view, { game, events });
  return {};
}

// Through one stream, the bot's lines stay in order.
process.stdout.write = process.stderr.write.bind(process.stderr);
// Otherwise a bot that logs in an endless loop piles its lines up in memory, and none is ever shown.
Reflect.get(process.stderr, "_handle").setBlocking(true);
// Which game is running when a stray timer fires is chance, so no game is charged for it.
process.on("uncaughtException", (error) => console.error(`Outside choose, the bot threw ${describe(error)}`));

const arena = new Socket({ fd: HOST_DESCRIPTOR });
for await (const line of createInterface({ input: arena })) {
  const message: Message = JSON.parse(line);
  const failed = message.type === "hello" ? "failed to load:" : "threw";
  const reply = await answer(message).catch((thrown): Reply => ({ error: `${failed} ${describe(thrown)}` }));
  arena.write(`${JSON.stringify(reply)}\n`);
}
process.exit();
