import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const root = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "cardshed-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")}\n${error.stdout}${error.stderr}`);
  }
}

function install(name, ...specs) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  run(folder, "npm", "install", "--prefer-offline", ...specs);
  return folder;
}

const PLAY = `
  Promise.all([
    bots.playGame(lib.palace, [bots.palaceBots.greedy, bots.randomBot], { seed: 1 }),
    bots.playGame(lib.kingsCorner, [bots.kingsCornerBots.greedy, bots.randomBot], { seed: 1 }),
  ]).then((games) => console.log(games.map(({ state }) => lib.score(state).ending).join()));`;

function expectPlays(folder) {
  writeFileSync(
    join(folder, "play.mjs"),
    `import * as lib from "cardshed"; import * as bots from "cardshed/bots"; ${PLAY}`,
  );
  writeFileSync(
    join(folder, "play.cjs"),
    `const lib = require("cardshed"), bots = require("cardshed/bots"); ${PLAY}`,
  );
  for (const file of ["play.mjs", "play.cjs"]) expect(run(folder, "node", file)).toBe("out,out\n");
}

describe("the packed tarball", () => {
  let packed = {};
  let tarball = "";
  let folder = "";
  beforeAll(() => {
    [packed] = JSON.parse(run(root, "npm", "pack", "--json", "--pack-destination", scratch));
    tarball = join(scratch, packed.filename);
    folder = install("from-tarball", tarball);
  });

  test("holds only the build, the README, the changelog and the licence", () => {
    const others = packed.files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"));
    expect(others.sort()).toEqual(["CHANGELOG.md", "LICENSE", "README.md", "package.json"]);
  });

  test("passes publint and attw", () => {
    expect(run(root, "npx", "publint", "run", "--strict", tarball)).toContain("All good");
    expect(run(root, "npx", "attw", tarball)).toContain("No problems found");
  });

  test("plays by import and by require, without fast-check", () => {
    expect(existsSync(join(folder, "node_modules/fast-check"))).toBe(false);
    expectPlays(folder);
  });

  test("has types that hold for a consumer, without those of Node, the DOM or fast-check", () => {
    const files = ["types.mts", "types.cts"];
    for (const file of files) copyFileSync(join(root, "test/released/program-1.0.0.ts"), join(folder, file));
    const compilerOptions = {
      module: "nodenext",
      lib: ["es2022"],
      types: [],
      strict: true,
      exactOptionalPropertyTypes: true,
      noEmit: true,
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
    expect(run(root, "npx", "tsc", "-p", folder)).toBe("");
  });

  test("shares errors and states across entries, and across ESM and CommonJS", () => {
    const both = install("with-fast-check", tarball, "fast-check@4");
    const script = `
      import { createRequire } from "node:module";
      const require = createRequire(import.meta.url);
      const load = (name) => Promise.all([import(name), require(name)]);
      const [libs, bots, kits] = await Promise.all(["cardshed", "cardshed/bots", "cardshed/testing"].map(load));
      const caught = (action) => { try { action(); } catch (error) { return error; } };
      const errors = [0, 1].flatMap((i) => [libs[i].parseCard, bots[i].standings, kits[i].checkGame].map(caught));
      for (const i of [0, 1]) kits[i].checkGame(libs[1 - i].kingsCorner, { runs: 1 });
      const state = libs[0].palace.deal({ players: 2 });
      console.log(errors.every((error) => libs.every((lib) => error instanceof lib.CardshedError)), libs[1].legalMoves(state).length);`;
    writeFileSync(join(both, "mixed.mjs"), script);
    expect(run(both, "node", "mixed.mjs")).toBe("true 40\n");
  });
});

test("it installs from a git URL, and plays by import and by require", () => {
  // A repository of the files as they are now, so that uncommitted changes are tested too.
  const repository = join(scratch, "repository");
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((path) => path && existsSync(path))) cpSync(file, join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Snapshot",
  );
  expectPlays(install("from-git", `git+${pathToFileURL(repository)}`));
});
