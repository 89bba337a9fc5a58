import { stdin, stdout } from "node:process";
import { parseArgs } from "node:util";
import { CardshedError } from "cardshed";
import { demo } from "./demo";
import { mapOffers } from "./games";
import { menu } from "./menu";
import { openTerminal, type Print, printer, Quit } from "./terminal";
import { BadFlag, type Chosen, listVariants, readVariants } from "./variants";

const USAGE = `Usage: npm start -- [--demo] [--seed TEXT] [--variants LIST] [--list-variants]

  --demo            watch bots play each game, as happens without a terminal
  --seed TEXT       fix the deal and the bots' choices
  --variants LIST   play with variants: name,name.setting=value or JSON
  --list-variants   show the variants and their settings`;

const OPTIONS = {
  demo: { type: "boolean" },
  seed: { type: "string" },
  variants: { type: "string", multiple: true },
  "list-variants": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function leave(message: string): never {
  console.error(message);
  process.exit(2);
}

function readFlags(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"] {
  try {
    // The shell splits `--variants one, two` into words.
    const allowPositionals = process.argv.some((word) => word.startsWith("--variants"));
    const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals });
    return { ...values, variants: [...(values.variants ?? []), positionals.join(" ")] };
  } catch (error) {
    leave(`${(error as Error).message}\n\n${USAGE}`);
  }
}

async function interact(print: Print, seed: string | undefined, chosen: Chosen): Promise<void> {
  const terminal = openTerminal(stdin, stdout, print);
  try {
    await menu(terminal, seed, chosen);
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
try {
  if (flags.help) print(USAGE);
  else if (flags["list-variants"])
    print(mapOffers(({ title, game }) => `${title}\n${listVariants(game)}`).join("\n\n"));
  else {
    const run = flags.demo || !stdin.isTTY || !stdout.isTTY ? demo : interact;
    await run(print, flags.seed, readVariants(flags.variants ?? []));
  }
} catch (error) {
  if (error instanceof BadFlag || (error instanceof CardshedError && error.code === "invalid-options"))
    leave(error.message);
  throw error;
}
