// Every TypeScript block of the README, the guides and the doc comments is compiled and run against the build.
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { kingsCorner, palace } from "cardshed";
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

test.each([palace, kingsCorner])("the page on $id has every option and preset", (game) => {
  const page = readFileSync(`docs/${game.id}.md`, "utf8");
  const names = [...Object.keys(game.deal({ players: 2 }).rules), ...Object.keys(game.presets)];
  expect(names.filter((name) => !page.includes(`\n| \`${name}\` `))).toEqual([]);
});
