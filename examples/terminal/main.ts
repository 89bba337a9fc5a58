import { stdin, stdout } from "node:process";
import { parseArgs } from "node:util";
import { demo } from "./demo";
import { menu } from "./menu";
import { openTerminal, type Print, printer, Quit } from "./terminal";

const USAGE = `Usage: npm start -- [--demo] [--seed TEXT]

  --demo        watch bots play each game, as happens without a terminal
  --seed TEXT   fix the deal and the bots' choices`;

function readFlags(): { demo?: boolean; help?: boolean; seed?: string } {
  try {
    return parseArgs({
      options: { demo: { type: "boolean" }, seed: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

async function interact(print: Print, seed?: string): Promise<void> {
  const terminal = openTerminal(stdin, stdout, print);
  try {
    await menu(terminal, seed);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    print("\nBye.");
  } finally {
    terminal.close();
  }
}

stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has seen enough, as with `| head`.
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

const flags = readFlags();
const print = printer(stdout, stdout.isTTY && stdout.hasColors());
if (flags.help) print(USAGE);
else if (flags.demo || !stdin.isTTY || !stdout.isTTY) await demo(print, flags.seed);
else await interact(print, flags.seed);
