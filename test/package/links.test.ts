import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, inject, test } from "vitest";

const { files, plain } = inject("installed");
const root = join(plain, "node_modules/cardshed");

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");

/** A heading's name in a link, as GitHub and npm make it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

function isLive(page, link) {
  const [file, anchor] = link.split("#");
  const path = join(root, file ? join(dirname(page), file) : page);
  if (!existsSync(path)) return false;
  return !anchor || [...proseOf(path).matchAll(/^#+ (.*)/gm)].some(([, text]) => anchorOf(text) === anchor);
}

test("every relative link in the packed README, changelog and docs leads to a packed file, and to its heading", () => {
  const pages = files.filter((path) => /^(docs\/.+|[^/]+)\.md$/.test(path));
  expect(pages).toEqual(expect.arrayContaining(["README.md", "docs/arena.md", "docs/json.md"]));
  const links = pages.flatMap((page) =>
    [...proseOf(join(root, page)).matchAll(/\]\((?!https?:)([^)\s]+)/g)].map(([, link]) => [page, link]),
  );
  expect(links).toContainEqual(["README.md", "docs/arena.md"]);
  expect(links.filter(([page, link]) => !isLive(page, link))).toEqual([]);
});
