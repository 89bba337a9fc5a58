import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, inject, test } from "vitest";
import { run } from "./project";

const { withTools, inNode } = inject("installed");

/** What a bundle logs where, as on Hermes, there is no `crypto` and no `TextEncoder`. */
function runBundle(code) {
  return new Promise((log) => runInNewContext(code, { console: { log }, performance, setTimeout }));
}

// Between them, both formats of the build and both profiles of the Babel preset.
test.each([
  { exportsMaps: false, profile: "hermes-stable", dev: true, format: ".cjs" },
  { exportsMaps: true, profile: "default", dev: false, format: ".js" },
])(
  "Metro's bundle plays as Node does (exports maps: $exportsMaps, profile: $profile, dev: $dev)",
  async ({ format, ...options }) => {
    const out = join(withTools, `${options.profile}.bundle`);
    const printed = await run(
      withTools,
      "node",
      "bundle-with-metro.cjs",
      JSON.stringify({ ...options, out }),
    );
    const { warnings, sources } = JSON.parse(printed);
    // package.json maps `bots.native.js` and not `bots`, which Metro would put before the exports map:
    // it would then warn, and bundle the engine in both formats.
    expect(warnings.filter((warning) => warning.includes("cardshed/dist"))).toEqual([]);
    const ours = sources.filter((path) => path.includes("node_modules/cardshed/"));
    expect(new Set(ours.map((path) => extname(path)))).toEqual(new Set([format]));

    expect(JSON.parse(await runBundle(readFileSync(out, "utf8")))).toEqual(inNode);
  },
);
