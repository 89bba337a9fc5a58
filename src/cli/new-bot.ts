import { readFileSync, writeFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { STARTER_ENDINGS, starter } from "./paths";
import { quoted } from "./text";
import { refuse } from "./usage-error";

/** Writes a starter bot to the one new file that `args` names, and says what to do next. */
export function newBot(args: readonly string[], folder: string): string {
  const [file = ""] = args;
  // Exactly, since Node loads no file that ends in ".MJS".
  const ending = STARTER_ENDINGS.find((known) => known === extname(file));
  if (args.length !== 1 || !ending || file.startsWith("-"))
    refuse(`Name one new file that ends in ${STARTER_ENDINGS.join(", ")}, as in: cardshed new my-bot.py`);
  const source = readFileSync(starter(ending));
  try {
    writeFileSync(resolve(folder, file), source, { flag: "wx" });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    refuse(
      code === "EEXIST" ? `${file} exists already: name a new file` : `Cannot write ${file}: ${message}`,
    );
  }
  return `Wrote ${file}. Play it against greedy with: npx cardshed arena ${quoted(file)}`;
}
