// Every TypeScript block of the README, the guides and the doc comments is compiled and run against the build.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { kingsCorner } from "cardshed";
import { build } from "esbuild";
import { Window } from "happy-dom";
import { compile } from "svelte/compiler";
import { afterAll, expect, test } from "vitest";

// Inside the package, where its own name resolves to the build.
const folder = "dist/snippets";

const under = (root, ending, recursive) =>
  readdirSync(root, { recursive })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(root, name));
const pages = ["README.md", ...under("docs", ".md", false), ...under("src", ".ts", true)];
const blocks = pages.flatMap((page) => {
  const text = readFileSync(page, "utf8").replace(page.endsWith(".ts") ? /^ *\* ?/gm : /$^/, "");
  return [...text.matchAll(/^```(?:ts|typescript)\n([\s\S]*?)^```/gm)].map(([, code], i) => ({
    code,
    name: `${page.replace(/\W/g, "-")}-${i + 1}`,
  }));
});

mkdirSync(folder, { recursive: true });
for (const { name, code } of blocks) writeFileSync(`${folder}/${name}.ts`, `${code}\nexport {};\n`);
afterAll(() => rmSync(folder, { recursive: true }));

test("every block compiles", () => {
  expect(blocks.length).toBeGreaterThan(30);
  const compilerOptions = {
    module: "nodenext",
    target: "es2022",
    strict: true,
    noUncheckedIndexedAccess: true,
    types: ["node"],
    skipLibCheck: true,
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));
  const { stdout, status } = spawnSync("npx", ["tsc", "-p", folder], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test.each(blocks)("$name runs", async ({ name }) => {
  expect((await promisify(execFile)("node", [`${folder}/${name}.js`])).stderr).toBe("");
});

test("the Svelte recipe shows the moves, and makes the one that is clicked", async () => {
  const [, source] = /^```svelte\n([\s\S]*?)^```/m.exec(readFileSync("docs/frontend.md", "utf8"));
  writeFileSync(`${folder}/recipe.js`, compile(source, { name: "Recipe" }).js.code);
  const contents = `import { flushSync, mount } from "svelte"; import Recipe from "./recipe.js";
    mount(Recipe, { target: document.body }); window.flush = flushSync;`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    minify: true,
    write: false,
  });
  const window = new Window({
    settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true },
  });
  window.eval(outputFiles[0].text);
  const buttons = () => [...window.document.querySelectorAll("button")];
  const start = kingsCorner.deal({ players: 2, seed: 1 });
  for (const state of [start, kingsCorner.applyMove(start, kingsCorner.legalMoves(start)[0])]) {
    expect(buttons().map(({ textContent }) => textContent)).toEqual(
      kingsCorner.legalMoves(state).map(kingsCorner.formatMove),
    );
    buttons()[0].click();
    window.flush();
  }
  await window.happyDOM.close();
});

test("every link between the pages leads to a file", () => {
  const broken = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(page, "utf8").matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    )
    .filter((file) => !existsSync(file));
  expect(broken).toEqual([]);
});
