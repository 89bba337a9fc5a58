// Every TypeScript block of the README, the guides and the doc comments is compiled and run against the build.
// A `text` block that directly follows one is its exact output.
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
  for (const { name, extension, code } of blocks)
    writeFileSync(`${folder}/${name}.${extension}`, `${code}\nexport {};\n`);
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

test("every block compiles", () => {
  expect(blocks.length).toBeGreaterThan(30);
  expect(compiled).toMatchObject({ stdout: "", status: 0 });
});

test.each(blocks.map(({ name, output }) => [name, output]))(
  "%s runs, and prints the output that is shown",
  async (name, output) => {
    const env = { ...process.env, FORCE_COLOR: "0" };
    const { stdout, stderr } = await promisify(execFile)("node", [`${folder}/${name}.js`], { env });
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
    import { App } from "./docs-frontend-md-1.tsx";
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

    for (let clicks = 0; all("h1").length === 0; clicks++) {
      expect(clicks).toBeLessThan(2000);
      const free = freeCards();
      const move = button(/^(arrange|play|flip)/) ?? (free.length === 0 && button(/^pickUp/));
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

    expect(all("h1")[0].textContent).toMatch(/^Won by: (You|The bot)$/);
    expect(screen()).toMatch(/(You|The bot) went out\nThe game is over$/);
    expect([...made]).toEqual(expect.arrayContaining(["arrange", "play", "pickUp"]));
    expect(wasUndone).toBe(true);
    await click(button(/^Deal again/));
    expect([all("h1").length, freeCards().length]).toEqual([0, 6]);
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
