// The docs site, built as `npm run docs` builds it and read in Chromium.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { kingsCorner, palace } from "cardshed";
import { beforeAll, expect, inject, test } from "vitest";
import { findChromium } from "../support/chromium";
import { run } from "./project";

const { scratch, withTools } = inject("installed");
const site = join(scratch, "site");
let browser = null;

beforeAll(async () => {
  await run(".", "npx", "typedoc", "--out", site);
  const { chromium } = createRequire(join(withTools, "package.json"))("playwright-core");
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return () => browser.close();
});

test.each([
  ["whose turn", "cardshed.palace.toAct", "Building a frontend"],
  ["sort hand", "cardshed.compareCards", "Building a frontend"],
  ["translate", "cardshed.createFormatter", "Translation"],
  ["selection", "cardshed.select", "Building a frontend"],
])('a search for "%s" finds %s and the guide "%s"', async (words, name, guide) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(site, "index.html")).href);
  await page.click("#tsd-search-trigger");
  const results = page.locator("#tsd-search-results .text");
  // The index loads in the background, and until then typing finds nothing.
  await expect
    .poll(
      async () => {
        await page.fill("#tsd-search-input", "");
        await page.fill("#tsd-search-input", words);
        return results.count();
      },
      { interval: 500, timeout: 60_000 },
    )
    .toBeGreaterThan(0);
  const found = (await results.allTextContents()).map((text) => text.trim());
  expect(found).toEqual(expect.arrayContaining([name, guide]));
  expect(found.indexOf(name)).toBeLessThan(5);
});

test.each([
  ["palace", palace, "kingsCorner"],
  ["kingsCorner", kingsCorner, "palace"],
])("the methods of %s are titled as functions, and their examples play it", (name, game, other) => {
  const methods = Object.keys(game).filter((key) => typeof game[key] === "function");
  const pages = readdirSync(join(site, "functions")).filter((file) => file.startsWith(`cardshed.${name}.`));
  expect(pages.sort()).toEqual(methods.map((method) => `cardshed.${name}.${method}.html`).sort());
  const withExamples = methods.filter((method) => {
    const html = readFileSync(join(site, `functions/cardshed.${name}.${method}.html`), "utf8");
    expect(html).toContain(`<h1>Function ${method}</h1>`);
    const examples = (html.match(/<pre>.*?<\/pre>/gs) ?? []).join().replace(/<.*?>/g, "");
    expect(examples).not.toContain(`${other}.`);
    return examples.includes(`${name}.${method}(`);
  });
  expect(withExamples.sort()).toEqual([
    "checkMove",
    "deal",
    "fromPosition",
    "resign",
    "simulate",
    "step",
    "viewFor",
  ]);
});
