// Every TypeScript block of the README, the guides and the doc comments is compiled and run against the build.
// A `text` block that directly follows one is its exact output. A block whose first line is a comment that names a
// file can be imported by that name.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { kingsCorner, seededRandom } from "cardshed";
import { build } from "esbuild";
import { Window } from "happy-dom";
import { compile } from "svelte/compiler";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { blocksIn, PAGES, withFormatted } from "./code-blocks";

// Inside the package, where its own name resolves to the build.
const folder = "dist/snippets";

const blocks = PAGES.flatMap((page) => blocksIn(page));
let compiled = null;

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  for (const { name, extension, code } of blocks) {
    writeFileSync(`${folder}/${name}.${extension}`, `${code}\nexport {};\n`);
    const file = /^\/\/ ([\w-]+\.tsx?)\n/.exec(code)?.[1];
    if (file) writeFileSync(`${folder}/${file}`, code);
  }
  const compilerOptions = {
    module: "nodenext",
    target: "es2022",
    jsx: "react-jsx",
    strict: true,
    noUncheckedIndexedAccess: true,
    types: ["node"],
    skipLibCheck: true,
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));
  compiled = spawnSync("npx", ["tsc", "-p", folder], { encoding: "utf8" });
  return () => rmSync(folder, { recursive: true });
});

/** Runs a program of the blocks' folder, and types `input` into it. */
function run(name, input = "") {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const running = promisify(execFile)("node", [`${folder}/${name}.js`], { env });
  running.child.stdin.end(input);
  return running;
}

const blockWith = (text) => blocks.find(({ code }) => code.includes(text));

test("every block compiles", () => {
  expect(blocks.length).toBeGreaterThan(30);
  expect(compiled).toMatchObject({ stdout: "", status: 0 });
});

test.each(blocks.map(({ name, output }) => [name, output]))(
  "%s runs, and prints the output that is shown",
  async (name, output) => {
    const { stdout, stderr } = await run(name);
    expect(stderr).toBe("");
    if (output !== undefined) expect(stdout).toBe(output);
  },
);

test.each(withFormatted(blocks).map((block) => [block.name, block]))(
  "%s is formatted",
  (_, { page, code, formatted }) => {
    expect(code, `Run npm run format:docs -- ${page}`).toBe(formatted);
  },
);

test("the tutorial's game is played to its end by typed moves", async () => {
  const tries = ["7d jh kh", ..."3456789", "10", ..."jqka2", "flip", "pick up"];
  const { stdout } = await run(blockWith("function letBotPlay").name, `${tries.join("\n")}\n`.repeat(200));
  expect(stdout).toContain("face up 7♦ J♥ K♥");
  expect(stdout).toMatch(/Won by (you|Bot)\n$/);
});

/** Players who never end a turn, and who take back whatever they can, including the stand-in's moves. */
const STALLING = `
const turns = [];
for (let now = 0; now <= 5 * TURN_TIME; now += 5000) {
  const move = game.legalMoves(table.state).find(({ type }) => type !== "endTurn");
  if (move && now % 10_000 === 0) await receive(move.player, move, table.revision, now);
  for (const seat of [0, 1, 2]) await receive(seat, { type: "undo" }, table.revision, now);
  turns.push(snapshotFor(game, table, null).turnNumber);
}
console.log(JSON.stringify(turns));`;

test.each(["palace", "kingsCorner"])("the turn clock cannot be stalled in %s", async (game) => {
  const compiledClock = readFileSync(`${folder}/${blockWith("function deadlinesFor").name}.js`, "utf8");
  const clock = compiledClock
    .slice(0, compiledClock.indexOf("// Seat 0 arranges"))
    .replace("palace as game", `${game} as game`)
    .replaceAll("palaceBots", `${game}Bots`);
  writeFileSync(`${folder}/stalling.js`, clock + STALLING);
  const turns = JSON.parse((await run("stalling")).stdout.trim().split("\n").at(-1));
  expect(turns).toHaveLength(31);
  // Six samples are one turn's time.
  for (let i = 6; i < turns.length; i++) expect(turns[i]).toBeGreaterThan(turns[i - 6]);
});

/** A window that runs a program, which is bundled from the blocks' folder, until the test ends. */
async function windowWith(contents, prepare = () => {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    minify: true,
    jsx: "automatic",
    // React's strict mode calls reducers and effects twice only in development.
    define: { "process.env.NODE_ENV": '"development"' },
    write: false,
  });
  const window = new Window({
    settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true },
  });
  onTestFinished(() => window.happyDOM.close());
  prepare(window);
  window.eval(outputFiles[0].text);
  return window;
}

test.each([1, 2, 3])(
  "the React game is played to its end by clicks, and dealt again (seed %i)",
  async (seed) => {
    const random = seededRandom(seed);
    const timers = new Map();
    const complaints = vi.fn();
    const window = await windowWith(
      `import { act, createElement, StrictMode } from "react"; import { createRoot } from "react-dom/client";
    import { App } from "./app.tsx";
    Math.random = window.random;
    Object.assign(window, { act, IS_REACT_ACT_ENVIRONMENT: true });
    const root = createRoot(document.body.appendChild(document.createElement("div")));
    act(() => root.render(createElement(StrictMode, null, createElement(App))));`,
      (page) => {
        const getRandomValues = (list) =>
          Object.assign(
            list,
            list.map(() => random() * 2 ** 32),
          );
        Object.defineProperty(page, "crypto", { value: { getRandomValues } });
        Object.assign(page, {
          random,
          setImmediate,
          MessageChannel,
          console: { ...console, info() {}, error: complaints },
        });
        // The test decides when the bot's pause is over.
        page.setTimeout = (run) => timers.set(run, run) && run;
        page.clearTimeout = (run) => timers.delete(run);
      },
    );
    const all = (selector) => [...window.document.querySelectorAll(selector)];
    const button = (text) => all("button").find(({ textContent }) => text.test(textContent));
    const click = (element) => window.act(async () => element.click());
    const screen = () =>
      all("p, pre")
        .map(({ textContent }) => textContent)
        .join("\n");
    const freeCards = () => all("input").filter(({ checked, disabled }) => !checked && !disabled);
    const made = new Set();
    let wasUndone = false;

    for (let clicks = 0; !button(/^Deal again/); clicks++) {
      expect(clicks).toBeLessThan(2000);
      const free = freeCards();
      const move = button(/^(Lay|Play|Flip)/) ?? (free.length === 0 && button(/^Pick/));
      if (move) {
        const before = screen();
        made.add(move.textContent.split(" ")[0]);
        await click(move);
        if (wasUndone || !button(/^Undo/)) continue;
        await click(button(/^Undo/));
        expect(screen()).toBe(before);
        wasUndone = true;
      } else if (free.length > 0) await click(free[Math.floor(random() * free.length)]);
      else {
        expect(timers.size).toBe(1);
        await window.act([...timers.keys()][0]);
      }
    }

    expect(screen()).toMatch(/^Won by (you|Bot)$/m);
    expect(screen()).toMatch(/((You|Bot) went out\nThe game is over|it is a stalemate)$/);
    expect([...made]).toEqual(expect.arrayContaining(["Lay", "Play", "Pick"]));
    expect(wasUndone).toBe(true);
    await click(button(/^Deal again/));
    expect([button(/^Deal again/), freeCards().length]).toEqual([undefined, 6]);
    expect(complaints.mock.calls).toEqual([]);
  },
);

test("the Svelte recipe shows the moves, and makes the one that is clicked", async () => {
  const [, source] = /^```svelte\n([\s\S]*?)^```/m.exec(readFileSync("docs/frontend.md", "utf8"));
  writeFileSync(`${folder}/recipe.js`, compile(source, { name: "Recipe" }).js.code);
  const window =
    await windowWith(`import { flushSync, mount } from "svelte"; import Recipe from "./recipe.js";
    mount(Recipe, { target: document.body }); window.flush = flushSync;`);
  const buttons = () => [...window.document.querySelectorAll("button")];
  const start = kingsCorner.deal({ players: 2, seed: 1 });
  for (const state of [start, kingsCorner.applyMove(start, kingsCorner.legalMoves(start)[0])]) {
    expect(buttons().map(({ textContent }) => textContent)).toEqual(
      kingsCorner.legalMoves(state).map(kingsCorner.formatMove),
    );
    buttons()[0].click();
    window.flush();
  }
});

test("every link between the pages leads to a file", () => {
  const broken = PAGES.filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(page, "utf8").matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    )
    .filter((file) => !existsSync(file));
  expect(broken).toEqual([]);
});
