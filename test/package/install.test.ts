import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, inject, test } from "vitest";
import { run } from "./project";

const { tarball, files, plain, inNode } = inject("installed");

test("the tarball holds only the build, the manual, the examples that it links to, and the licence", () => {
  const others = files.filter(
    (path) => !/^(dist\/|docs\/(images\/|[^/]+\.md$)|examples\/.*\.(md|ts|mjs|py|html)$)/.test(path),
  );
  expect(others.sort()).toEqual(["CHANGELOG.md", "LICENSE", "README.md", "package.json"]);
});

test("the build carries the notice of pure-rand, which it holds a copy of", () => {
  const notices = readFileSync(join(plain, "node_modules/cardshed/dist/THIRD-PARTY-LICENSES.txt"), "utf8");
  expect(notices).toContain(readFileSync("node_modules/pure-rand/LICENSE", "utf8").trim());
});

test("the tarball passes publint and attw", async () => {
  expect(await run(".", "npx", "publint", "run", "--strict", tarball)).toContain("All good");
  expect(await run(".", "npx", "attw", tarball)).toContain("No problems found");
});

test("by import it plays whole games, without fast-check or pure-rand installed", () => {
  const present = ["fast-check", "pure-rand"].filter((name) => existsSync(join(plain, "node_modules", name)));
  expect(present).toEqual([]);
  const score = { over: true };
  expect(inNode.numbers).toMatchObject([{ score }, { score }]);
  expect(inNode.games).toHaveLength(2);
  for (const { refusal, usual, varied, amongBots } of inNode.games) {
    expect({ refusal, amongBots }).toMatchObject({ refusal: "malformed-move", amongBots: { score } });
    expect(varied.state.variantData).toEqual({ passing: { moves: varied.lines.length } });
    for (const { state, ...game } of [usual, varied]) {
      expect(game).toMatchObject({ score, frozen: true, loaded: state, replayed: state });
    }
  }
});

test("by require it plays the same games", async () => {
  expect(JSON.parse(await run(plain, "node", "by-require.cjs"))).toEqual(inNode);
});

test("a bundler for the web takes only the ES modules, whatever package.json tells Metro", async () => {
  const { metafile, warnings } = await build({
    absWorkingDir: plain,
    entryPoints: ["by-import.mjs"],
    bundle: true,
    platform: "browser",
    metafile: true,
    write: false,
  });
  expect(warnings).toEqual([]);
  const ours = Object.keys(metafile.inputs).filter((path) => path.startsWith("node_modules/cardshed/"));
  expect(ours).toContain("node_modules/cardshed/dist/bots.js");
  expect(ours.filter((path) => !path.endsWith(".js"))).toEqual([]);
});
