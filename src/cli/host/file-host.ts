// The program that speaks the protocol for a bot file, whose path is its argument.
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
import type { Hello, Message, Question, Reply } from "../arena/protocol";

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
  game = gameById(hello.game) as unknown as Game<GameTypes>;
  goal = hello.goal;
  ({ default: bot } = await import(pathToFileURL(process.argv[2]!).href));
  if (typeof bot?.name !== "string" || typeof bot.choose !== "function")
    return { error: "must have a default export with a name and a choose function" };
  return { name: bot.name, interrupts: typeof bot.interrupt === "function" };
}

/** The same view, made by the library. One from JSON is not frozen, and is checked in full by every call. */
function remade(view: SeatView<GameTypes>): SeatView<GameTypes> {
  return game.viewFor(game.sampleState(view, Math.random), view.viewer);
}

async function move(type: Question<GameTypes>["type"], view: SeatView<GameTypes>): Promise<Reply> {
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
    random = seededRandom(message.seed);
    events = [];
    return {};
  }
  events = [...events, ...message.events];
  const view = remade(message.view);
  if (message.type !== "end") return move(message.type, view);
  await bot.gameOver?.(view, { game, events });
  return {};
}

// Standard output is the protocol's, so what the bot prints goes to standard error.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
// Otherwise a bot that logs in an endless loop piles its lines up in memory, and none is ever shown.
Reflect.get(process.stderr, "_handle").setBlocking(true);
// Which game is running when a stray timer fires is chance, so no game is charged for it.
process.on("uncaughtException", (error) => console.error(`Outside choose, the bot threw ${describe(error)}`));

for await (const line of createInterface({ input: process.stdin })) {
  const message: Message = JSON.parse(line);
  const failed = message.type === "hello" ? "failed to load:" : "threw";
  const reply = await answer(message).catch((thrown): Reply => ({ error: `${failed} ${describe(thrown)}` }));
  write(`${JSON.stringify(reply)}\n`);
}
process.exit();
