import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { program, starter } from "../paths";
import type { Program } from "../run/process-group";
import { refuse } from "../usage-error";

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
export const STARTER = starter(".mjs");

const SCRIPT = /\.[cm]?[jt]sx?$/i;
const NEEDS_TSX = /\.([cm]?ts|[jt]sx)$/i;

/** The URL of tsx's loader, if it is installed near the bot, in the user's folder or beside this package. */
function findTsx(path: string, folder: string): string | undefined {
  try {
    const paths = [dirname(path), folder, fileURLToPath(new URL(".", import.meta.url))];
    return pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm", { paths })).href;
  } catch {
    return undefined;
  }
}

function fileSeat(path: string, folder: string): Seat {
  const tsx = findTsx(path, folder);
  if (!tsx && NEEDS_TSX.test(path)) refuse(`${basename(path)} needs tsx: run "npm install --save-dev tsx"`);
  const imports = [...(tsx ? [tsx] : []), program("loader").href].map((url) => `--import=${url}`);
  const host = fileURLToPath(program("file-host"));
  const command = [process.execPath, "--enable-source-maps", ...imports, host, path];
  return { kind: "file", text: path, program: { command, cwd: process.cwd(), isHost: true } };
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
    if (SCRIPT.test(path)) return fileSeat(path, folder);
    const ending = extname(path).toLowerCase();
    if (ending === ".py") return run("python3", path);
    return stats.mode & 0o111 || ending === ".exe" ? run(path) : fileSeat(path, folder);
  }
  if (/\S\s+\S/.test(text)) return { kind: "command", text, program: { command: text, cwd: folder } };
  if (/[./\\]/.test(text)) return refuse(`There is no bot file at ${path}`);
  return refuse(
    `There is no bot "${text}": use ${builtIn.join(", ")}, a file, or a command with its arguments`,
  );
}
