import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describeVariants } from "cardshed/variants";
import { expect, test } from "vitest";
import { GAMES } from "../support/games";

const CORE = ["card-types", "errors", "cards", "core"];
const RULES = [...CORE, "palace", "kings-corner"];
const VARIANTS = [...RULES, "frontend", "variants"];
const MAIN = [...VARIANTS, "text", "index"];

/** What each folder of src may import, as docs/architecture.md says. */
const ALLOWED = {
  errors: ["card-types"],
  cards: ["card-types", "errors"],
  core: CORE,
  palace: CORE,
  "kings-corner": CORE,
  frontend: RULES,
  variants: VARIANTS,
  text: VARIANTS,
  table: VARIANTS,
  testing: MAIN,
  learn: MAIN,
  bots: [...MAIN, "table", "learn"],
};

const FILES = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.replaceAll("\\", "/"));

const sourceOf = (file) => readFileSync(`src/${file}`, "utf8");

/** The files of src that a file imports, whether for values or only for types. */
function importsOf(file) {
  return [...sourceOf(file).matchAll(/ from "(\.[^"]*)";/g)].flatMap(([, target]) => {
    const path = posix.join(posix.dirname(file), target);
    return FILES.filter((known) => known === `${path}.ts` || known === `${path}/index.ts`);
  });
}

const folderOf = (file) => file.split("/")[0].replace(".ts", "");

test.each(Object.entries(ALLOWED))("%s imports only from the folders below it", (folder, allowed) => {
  const imported = FILES.filter((file) => folderOf(file) === folder).flatMap((file) =>
    importsOf(file).map((target) => [file, folderOf(target)]),
  );
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter(([, target]) => target !== folder && !allowed.includes(target))).toEqual([]);
});

test("no file imports itself by way of others", () => {
  const done = new Set();
  const circles = [];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    else if (!done.has(file)) {
      for (const target of importsOf(file)) visit(target, [...path, file]);
      done.add(file);
    }
  };
  for (const file of FILES) visit(file, []);
  expect(circles).toEqual([]);
});

const withoutComments = (file) => sourceOf(file).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");

test("the core names no field of either game", () => {
  const field = /\b(piles|faceUp|faceDown|burned|discarded|lateKings|idleTurns|direction|arranged)\b/;
  // `Place` is the public type of everywhere that a card can lie, in either game.
  const core = FILES.filter((file) => folderOf(file) === "core" && file !== "core/api/types.ts");
  expect(core.filter((file) => field.test(withoutComments(file)))).toEqual([]);
});

test("no code outside the variants' folders knows a variant by name", () => {
  // `swapHands` and `bottomToTop` are also actions, and `attack` and `runs` are also ordinary words.
  const names = GAMES.flatMap((game) => describeVariants(game).map(({ name }) => name)).filter(
    (name) => !["swapHands", "bottomToTop", "attack", "runs"].includes(name),
  );
  const named = new RegExp(`["'.](${names.join("|")})\\b`);
  const others = FILES.filter((file) => !/^(cli|variants\/(palace|kings-corner))\//.test(file));
  expect(others.filter((file) => named.test(withoutComments(file)))).toEqual([]);
});
