import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { defineConfig } from "tsup";
import { dependencies } from "./package.json";

const entry = {
  index: "src/index.ts",
  bots: "src/bots/index.ts",
  variants: "src/variants/index.ts",
  table: "src/table/index.ts",
  learn: "src/learn/index.ts",
  testing: "src/testing/index.ts",
};
const browser = "src/browser.ts";
const target = "es2022";

/** Copied into the build: Metro cannot find pure-rand's subpaths while its exports maps are off. */
const bundled = ["pure-rand"];

/** The licence of the package in a folder, under the package's name. */
function notice(name: string, folder = `node_modules/${name}`): string {
  const file = readdirSync(folder).find((entry) => entry.startsWith("LICENSE"));
  return `${name}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}

/** Builds `cardshed/browser` as an ES module that imports nothing, and so can be copied alone. */
async function bundleForBrowser(): Promise<void> {
  const inside = [...Object.keys(dependencies), ...bundled];
  const notices = [notice("cardshed", "."), ...inside.map((name) => notice(name))];
  await build({
    entryPoints: [browser],
    outfile: "dist/browser.js",
    bundle: true,
    minify: true,
    format: "esm",
    target,
    // immer reads it, and a page has no `process`.
    define: { "process.env.NODE_ENV": '"production"' },
    banner: { js: `/*! ${notices.join("\n")}*/` },
    legalComments: "none",
  });
  // For tools that turn a page's imports into `require`, as Jest does.
  writeFileSync(
    "dist/browser.cjs",
    'module.exports = { ...require("./index.cjs"), ...require("./bots.cjs"), ...require("./table.cjs"), ...require("./variants.cjs") };\n',
  );
}

/** Builds the command and the programs that it starts. They import the library by name, and hold all else that they need. */
async function bundleCommand(): Promise<void> {
  await build({
    entryPoints: ["main", "run/worker", "host/file-host", "host/loader", "host/hooks"].map(
      (name) => `src/cli/${name}.ts`,
    ),
    outdir: "dist/cli",
    entryNames: "[name]",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["cardshed"],
  });
}

export default defineConfig({
  entry,
  format: ["esm", "cjs"],
  target,
  platform: "neutral",
  noExternal: bundled,
  // `npm run types` checks the source. Doing so here too would double the time of an install from git.
  dts: { entry: { ...entry, browser }, compilerOptions: { noCheck: true } },
  // Writes small constants into the code that uses them, which makes the compact engine a fifth quicker.
  minifySyntax: true,
  clean: true,
  // Without it every CommonJS entry would get its own copy of the engine.
  splitting: true,
  // npm runs the build inside `npm pack --json` and `npm ci`, whose output it must not disturb.
  silent: true,
  async onSuccess() {
    writeFileSync("dist/THIRD-PARTY-LICENSES.txt", bundled.map((name) => notice(name)).join("\n"));
    await Promise.all([bundleForBrowser(), bundleCommand()]);
  },
});
