import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { ServeOptions } from "../server";

/** The board's page and its script, which is bundled on the spot. */
export async function boardFiles(): Promise<ServeOptions["files"]> {
  const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [here("main.ts")],
    bundle: true,
    format: "esm",
    logLevel: "error",
    minify: true,
    write: false,
  });
  return {
    "/": { type: "html", body: await readFile(here("index.html"), "utf8") },
    "/board.js": { type: "js", body: outputFiles[0]!.text },
  };
}
