import { stdin, stdout } from "node:process";
import { parseArgs } from "node:util";
import { checkSetup } from "cardshed/table";
import { demo } from "./demo";
import { menu } from "./menu";
import { BadSetup, GAME_IDS, playable, type Start, TITLES } from "./setup";
import { openTerminal, type Print, printer, Quit } from "./terminal";
import { listVariants, readVariants } from "./variants";

const USAGE = `Usage: npm start -- [--demo] [--seed TEXT] [--setup TEXT | --variants LIST] [--list-variants]

  --demo            watch bots play each game, as happens without a terminal
  --seed TEXT       fix the deal and the bots' choices
  --setup TEXT      play a setup, such as palace_players.3_match.deals.2
  --variants LIST   play with variants: name,name.setting=value or JSON
  --list-variants   show the variants and their settings`;

const OPTIONS = {
  demo: { type: "boolean" },
  seed: { type: "string" },
  setup: { type: "string" },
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

async function interact(print: Print, start: Start): Promise<void> {
  const terminal = openTerminal(stdin, stdout, print);
  try {
    await menu(terminal, start);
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
    print(GAME_IDS.map((id) => `${TITLES[id]}\n${listVariants(id)}`).join("\n\n"));
  else {
    const chosen = readVariants(flags.variants ?? []);
    const given = flags.setup === undefined ? undefined : playable(checkSetup(flags.setup));
    if (given && Object.keys(chosen).length > 0)
      leave("A setup names its own variants: leave out --variants");
    const run = flags.demo || !stdin.isTTY || !stdout.isTTY ? demo : interact;
    await run(print, { seed: flags.seed, chosen, given });
  }
} catch (error) {
  if (error instanceof BadSetup) leave(error.message);
  throw error;
}
