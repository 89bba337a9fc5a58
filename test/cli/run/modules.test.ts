import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { palace } from "cardshed";
import { palaceBots, tournament } from "cardshed/bots";
import { expect, test } from "vitest";
import { folder, greedyBut, json, write } from "./program";

const onLastCard = (code: string) => `if (view.stock.length === 1) { ${code} }`;
const child = (script: string) => `spawnSync("sh", ["-c", "${script}"], { stdio: "inherit" })`;
const spawning = 'import { spawnSync } from "node:child_process";';

async function expectToPlayAsGreedy(file: string, log: RegExp) {
  const { results, stderr } = await json([file, "--deals=2"]);
  const { greedy } = palaceBots;
  const expected = await tournament(palace, [{ ...greedy, name: "mine" }, greedy], {
    deals: 2,
    seed: "arena",
  });
  expect(results).toEqual(expected.results);
  expect(log.test(stderr), stderr.slice(0, 400)).toBe(true);
}

test.concurrent.each([
  [
    "logs on both streams",
    greedyBut(onLastCard('console.log("one"); console.error("two"); process.stdout.write("three\\n")')),
    /^(one\ntwo\nthree\n)+$/,
  ],
  ["logs much for a move", greedyBut(onLastCard('console.log("x".repeat(1.3e6))')), /^(x{1300000}\n)+$/],
  ["logs more than is shown", greedyBut(onLastCard('console.log("x".repeat(9e6))')), /is left out/],
  [
    "starts children on its own streams",
    `${spawning} ${child("echo loading; cat")}; ${greedyBut(onLastCard(child("echo thinking; cat")))}`,
    /^(loading\n)+(thinking\n)+$/,
  ],
  [
    "writes to descriptor 1, and reads its input",
    `import { writeSync } from "node:fs"; for await (const _ of process.stdin);
    ${greedyBut(onLastCard('writeSync(1, "{}\\n")'))}`,
    /^({}\n)+$/,
  ],
])("a module that %s plays without a fault", (name, source, log) =>
  expectToPlayAsGreedy(write(`${name}.mjs`, source), log),
);

test.concurrent.each([
  [".js", "none"],
  [".js", "commonjs"],
  [".ts", "none"],
  [".ts", "commonjs"],
  [".ts", "module"],
])("a %s module and its helper load without a warning where the package's type is %s", (ending, type) => {
  const project = `${type}${ending}-project`;
  mkdirSync(join(folder, project));
  if (type !== "none") write(`${project}/package.json`, JSON.stringify({ type }));
  write(`${project}/helper${ending}`, `${greedyBut("")}\nawait 0;`);
  const file = write(`${project}/bot${ending}`, `export { default } from "./helper${ending}";`);
  return expectToPlayAsGreedy(file, /^$/);
});

test.concurrent("a CommonJS file is loaded as one", async () => {
  const source = 'module.exports = { name: require("node:path").sep, choose: (_, { moves }) => moves[0] };';
  const { standings, faults } = await json([write("common.js", source), "--deals=1"]);
  expect([standings[0].name, faults]).toEqual(["/", []]);
});
