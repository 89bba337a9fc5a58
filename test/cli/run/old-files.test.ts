// The arena of 1.0.0 ran a bot file on a thread, where all of these played without a fault.
import { palace } from "cardshed";
import { palaceBots, tournament } from "cardshed/bots";
import { expect, test } from "vitest";
import { greedyBut, json, write } from "./program";

const onLastCard = (code: string) => `if (view.stock.length === 1) { ${code} }`;
const child = (script: string) => `spawnSync("sh", ["-c", "${script}"], { stdio: "inherit" })`;
const spawning = 'import { spawnSync } from "node:child_process";';

test.concurrent.each([
  ["logs much for a move", greedyBut(onLastCard('console.log("x".repeat(1.3e6))')), /^(x{1300000}\n)+$/],
  ["logs more than is shown", greedyBut(onLastCard('console.log("x".repeat(9e6))')), /is left out/],
  [
    "starts children on its own streams",
    `${spawning} ${child("echo loading; cat")}; ${greedyBut(onLastCard(child("echo thinking; cat")))}`,
    /^loading\n(thinking\n)+$/,
  ],
  [
    "writes to descriptor 1, and reads its input",
    `import { writeSync } from "node:fs"; for await (const _ of process.stdin);
    ${greedyBut(onLastCard('writeSync(1, "{}\\n")'))}`,
    /^({}\n)+$/,
  ],
  [
    "keeps data in gameOver and interrupt",
    greedyBut("this.gameOver = view.viewer === 1").replace("name:", "gameOver: false, interrupt: 1, name:"),
    /^$/,
  ],
  ["looks for arguments", `if (process.argv[2]) throw new Error("argument"); ${greedyBut("")}`, /^$/],
  [
    "returns an object with toJSON",
    greedyBut("return { toJSON: () => palaceBots.greedy.choose(view, context) }"),
    /^$/,
  ],
])("a file that %s plays as ever", async (name, source, log) => {
  const { results, stderr } = await json([write(`${name}.mjs`, source), "--deals=2"]);
  const { greedy } = palaceBots;
  const expected = await tournament(palace, [{ ...greedy, name: "mine" }, greedy], {
    deals: 2,
    seed: "arena",
  });
  expect(results).toEqual(expected.results);
  expect(log.test(stderr), stderr.slice(0, 200)).toBe(true);
});
