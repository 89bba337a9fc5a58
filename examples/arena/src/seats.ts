import { existsSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Program } from "./process-group";
import { refuse } from "./usage-error";

/** A user's bot: a JavaScript or TypeScript file, or a program that speaks the protocol itself. */
export interface ProgramSeat {
  readonly kind: "file" | "command";
  /** The absolute path of a file, or else the command as it was given. */
  readonly text: string;
  readonly program: Program;
}

/** One of the bots at the table. */
export type Seat = { readonly kind: "built-in"; readonly text: string } | ProgramSeat;

/** The bot that plays when none is given. */
export const STARTER = fileURLToPath(new URL("../bots/starter.ts", import.meta.url));

const SCRIPT = /\.[cm]?[jt]sx?$/i;

function fileSeat(path: string): Seat {
  const loader = new URL("loader.js", import.meta.url).href;
  const host = fileURLToPath(new URL("file-host.ts", import.meta.url));
  const program = {
    command: [process.execPath, "--enable-source-maps", "--import", loader, host, path],
    cwd: process.cwd(),
    // So that a CommonJS bot anywhere can require cardshed; bot-imports.js does the same for imports.
    env: { NODE_PATH: fileURLToPath(new URL("../../node_modules", import.meta.url)) },
  };
  return { kind: "file", text: path, program };
}

/** The seat that some text names: a built-in bot, else a file in or from `folder`, else a command to run there. */
export function readSeat(text: string, builtIn: readonly string[], folder: string): Seat {
  if (builtIn.includes(text)) return { kind: "built-in", text };
  const path = resolve(folder, text);
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isFile()) {
    const run = (...command: string[]): Seat => ({
      kind: "command",
      text: path,
      program: { command, cwd: folder },
    });
    if (SCRIPT.test(path)) return fileSeat(path);
    if (extname(path) === ".py") return run("python3", path);
    return stats.mode & 0o111 || extname(path) === ".exe" ? run(path) : fileSeat(path);
  }
  if (/\S\s+\S/.test(text)) return { kind: "command", text, program: { command: text, cwd: folder } };
  if (/[./\\]/.test(text)) return refuse(`There is no bot file at ${path}`);
  return refuse(
    `There is no bot "${text}": use ${builtIn.join(", ")}, a file, or a command with its arguments`,
  );
}
