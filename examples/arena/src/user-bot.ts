import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { GameTypes } from "cardshed";
import type { Bot } from "cardshed/bots";

/** Whatever a bot threw, as a line that ends with where it was thrown, if that is known. */
export function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return inspect(thrown);
  const frame = thrown.stack?.match(/^ +(at (?!.*(?:node:|node_modules)).*:\d+:\d+\)?)$/m)?.[1];
  return frame ? `${thrown} ${frame}` : String(thrown);
}

/** Keeps a bot from printing among the results, and from ending its thread. Call it before the bot loads. */
export function contain(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // The pool would not notice that the thread had gone.
  process.exit = function exit(code?: unknown): never {
    const error = new Error(`process.exit(${code ?? ""}) was called`);
    Error.captureStackTrace(error, exit);
    throw error;
  };
  // Which game is running when a stray timer fires is chance, so no game is charged for it.
  process.on("uncaughtException", (error) =>
    console.error(`Outside choose, the bot threw ${describe(error)}`),
  );
}

/** The default export of a bot file, or the reason why there is no bot in it. */
export async function loadBot<G extends GameTypes>(file: string): Promise<Bot<G> | string> {
  try {
    const { default: bot }: { default?: Partial<Bot<G>> } = await import(pathToFileURL(file).href);
    if (typeof bot?.name === "string" && typeof bot.choose === "function") return bot as Bot<G>;
    return "must have a default export with a name and a choose function";
  } catch (thrown) {
    return `failed to load: ${describe(thrown)}`;
  }
}
