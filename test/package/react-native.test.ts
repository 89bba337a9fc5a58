import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { run } from "./project";

const { withTools, inNode } = inject("installed");
const read = (name) => readFileSync(join(withTools, name), "utf8");

// Between them, both formats of the build and both profiles of the Babel preset.
describe.each([
  { exportsMaps: false, profile: "hermes-stable", dev: false, format: ".cjs" },
  { exportsMaps: true, profile: "default", dev: true, format: ".js" },
])("Metro's bundle (exports maps: $exportsMaps, profile: $profile, dev: $dev)", ({ format, ...options }) => {
  const out = `${options.profile}.bundle`;
  let built = {};
  beforeAll(async () => {
    built = JSON.parse(
      await run(withTools, "node", "bundle-with-metro.cjs", JSON.stringify({ ...options, out })),
    );
  });

  // package.json maps `./bots.native.js` and not `./bots`, which Metro would put before the exports map,
  // and so bundle the engine in both formats.
  test("holds the package in one format, and is made without warnings", () => {
    const ours = built.sources.filter((path) => path.includes("node_modules/cardshed/"));
    expect(new Set(ours.map((path) => extname(path)))).toEqual(new Set([format]));
    expect(built.warnings).toEqual([]);
  });

  test("plays as Node does, without `crypto` or `TextEncoder`", async () => {
    const logged = new Promise((log) =>
      runInNewContext(read(out), { console: { log }, performance, setTimeout }),
    );
    expect(JSON.parse(await logged)).toEqual(inNode);
  });

  if (options.profile !== "hermes-stable") return;

  // The binary is built for x64 only.
  test.runIf(process.platform === "linux" && process.arch === "x64")(
    "plays as Node does on Hermes",
    async () => {
      writeFileSync(join(withTools, "hermes.js"), read("hermes-globals.js") + read(out));
      const hermes = join(withTools, "node_modules/hermes-engine-cli/linux64-bin/hermes");
      // The limit ends an endless loop with its stack.
      const printed = await run(withTools, hermes, "-w", "-time-limit=60000", "hermes.js");
      expect(printed).toMatch(/^\{/);
      expect(JSON.parse(printed)).toEqual(inNode);
    },
  );
});
