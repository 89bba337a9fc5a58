import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { program } from "../paths";
import { refuse } from "../usage-error";

/** A user's bot, which runs as a child process. */
export interface Program {
  /** A `module` is JavaScript or TypeScript that the arena's host loads. A `command` speaks the protocol itself. */
  readonly kind: "module" | "command";
  /** The absolute path of its file, or else the command as it was given. */
  readonly text: string;
  /** The executable and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  /** The folder to run it in. */
  readonly cwd: string;
}

/** One of the bots in a run. */
export type Entrant = { readonly kind: "built-in"; readonly text: string } | Program;

/** The URL of tsx's loader, which may be installed near the bot, in the user's folder or beside this package. */
function findTsx(path: string, folder: string): string {
  try {
    const paths = [dirname(path), folder, fileURLToPath(new URL(".", import.meta.url))];
    return pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm", { paths })).href;
  } catch {
    return refuse(`${basename(path)} needs tsx: run "npm install --save-dev tsx"`);
  }
}

function moduleAt(path: string, folder: string): Program {
  const loaders = [...(path.endsWith(".ts") ? [findTsx(path, folder)] : []), program("loader").href];
  const flags = ["--enable-source-maps", ...loaders.map((url) => `--import=${url}`)];
  const command = [process.execPath, ...flags, fileURLToPath(program("file-host")), path];
  return { kind: "module", text: path, command, cwd: folder };
}

function commandFor(path: string): Program["command"] {
  const ending = extname(path).toLowerCase();
  if (process.platform === "win32") {
    if (ending === ".py") return ["python", path];
    // Only the shell can run a batch file.
    if (ending === ".bat" || ending === ".cmd") return `"${path}"`;
    if (ending === ".exe") return [path];
  } else {
    if (ending === ".py") return ["python3", path];
    if (statSync(path).mode & 0o111) return [path];
  }
  return refuse(
    `${path} is not a .ts, .js, .mjs or .py file, and is not executable: give the command that runs it, such as "ruby bot.rb"`,
  );
}

/** The bot that some text names: a built-in bot, else a file relative to `folder`, else a command to run there. */
export function readEntrant(text: string, builtIn: readonly string[], folder: string): Entrant {
  if (builtIn.includes(text)) return { kind: "built-in", text };
  const path = resolve(folder, text);
  if (existsSync(path) && statSync(path).isFile()) {
    if (/\.(ts|js|mjs)$/.test(path)) return moduleAt(path, folder);
    return { kind: "command", text: path, command: commandFor(path), cwd: folder };
  }
  if (/\S\s+\S/.test(text)) return { kind: "command", text, command: text, cwd: folder };
  if (/[./\\]/.test(text)) return refuse(`There is no bot file at ${path}`);
  return refuse(
    `There is no bot "${text}": use ${builtIn.join(", ")}, a file, or a command with its arguments`,
  );
}
