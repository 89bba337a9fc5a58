import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const BELOW_GAMES = ["errors", "cards", "core"];
const GAMES = [...BELOW_GAMES, "palace", "kings-corner"];
const MAIN = [...GAMES, "frontend", "index"];

/** What each folder of src may import, as docs/architecture.md says. */
const ALLOWED = {
  errors: ["cards"],
  cards: ["errors"],
  core: BELOW_GAMES,
  palace: BELOW_GAMES,
  "kings-corner": BELOW_GAMES,
  frontend: GAMES,
  variants: MAIN,
  table: MAIN,
  testing: MAIN,
  learn: MAIN,
  bots: [...MAIN, "learn"],
};

test.each(Object.entries(ALLOWED))("%s imports only from the folders below it", (folder, allowed) => {
  const files = readdirSync(`src/${folder}`, { recursive: true }).filter((name) => name.endsWith(".ts"));
  const imported = files.flatMap((name) => {
    const path = posix.join(folder, name.replaceAll("\\", "/"));
    const targets = readFileSync(`src/${path}`, "utf8").matchAll(/ from "(\.[^"]*)";/g);
    return [...targets].map(([, target]) => [path, posix.join(posix.dirname(path), target).split("/")[0]]);
  });
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter(([, target]) => target !== folder && !allowed.includes(target))).toEqual([]);
});
