// The build puts this code in dist/cli, beside the command's other programs and two folders below the package's root.
import { fileURLToPath } from "node:url";

/** The kinds of starter bot, by the ending of the file's name. */
export const STARTER_ENDINGS = [".mjs", ".ts", ".py"] as const;

/** The path of a starter bot. */
export function starter(ending: (typeof STARTER_ENDINGS)[number]): string {
  return fileURLToPath(new URL(`../../examples/arena/bots/starter${ending}`, import.meta.url));
}

/** One of the programs that the command starts, as built. */
export function program(name: "worker" | "file-host" | "loader" | "hooks"): URL {
  return new URL(`${name}.js`, import.meta.url);
}
