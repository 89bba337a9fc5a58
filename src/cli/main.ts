#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { usage } from "./arena/flags";
import { readSettings } from "./arena/settings";
import { show } from "./arena/show";
import { invocation } from "./invocation";
import { newBot } from "./new-bot";
import { run } from "./run/run";
import { refuse, UsageError } from "./usage-error";

const HELP = `cardshed ${version}: write bots for Palace and Kings Corner, and measure them.

  npx cardshed new FILE                  write a starter bot: my-bot.py, my-bot.mjs or my-bot.ts
  npx cardshed arena [BOT...] [flags]    play bots against each other, and print their win rates
  npx cardshed arena --help              list the flags, the built-in bots and the variants
  npx cardshed --version

The manual: ${fileURLToPath(new URL("../../docs/arena.md", import.meta.url))}`;

const OUT_OF_FILES =
  'The system has run out of file descriptors: use fewer --threads, or raise the limit with "ulimit -n"';

function isOutOfFiles(error: unknown): boolean {
  // Matched by its text, since a thread that fails to start has the system's code only there.
  if (/\bE[MN]FILE\b/.test(String(error))) return true;
  // Node calls a package missing when it cannot open its package.json. The threads import only packages that this
  // file has already loaded, so none of them is really missing.
  return (error as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
}

async function arena(args: string[]): Promise<void> {
  const { command, folder } = invocation(process.env);
  const request = readSettings(args, folder);
  if (request === "help") console.log(usage(command));
  else if ("show" in request) for await (const line of show(request)) console.log(line);
  else await run(request, command);
}

async function main([command = "help", ...args]: string[]): Promise<void> {
  const isHelp = (word: string): boolean => ["help", "--help", "-h"].includes(word);
  if (command === "arena") await arena(args);
  else if ([command, ...args].some(isHelp)) console.log(HELP);
  else if (command === "new") console.log(newBot(args, process.cwd()));
  else if (command === "--version" || command === "-v") console.log(version);
  else refuse(`There is no command "${command}": use "cardshed arena" or "cardshed new"`);
}

// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof UsageError) console.error(error.message);
  else if (isOutOfFiles(error)) console.error(OUT_OF_FILES);
  else throw error;
  process.exitCode = 2;
}
