import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, inject, onTestFinished, test } from "vitest";
import { findChromium } from "../support/chromium";
import { run } from "./project";

const { plain, withTools, inNode } = inject("installed");
const installed = (path) => join(plain, "node_modules/cardshed", path);
const manifest = JSON.parse(readFileSync(installed("package.json"), "utf8"));
const file = installed(manifest.exports["./browser"].import.default);
const code = readFileSync(file, "utf8");

/** Serves the page, its program and the one file of the package until the test ends, and gives the address. */
async function serve() {
  const routes = new Map([
    ["/", ["text/html", readFileSync(join(plain, "page.html"))]],
    ["/play.mjs", ["text/javascript", readFileSync(join(plain, "play.mjs"))]],
    ["/cardshed.js", ["text/javascript", code]],
  ]);
  const server = createServer(({ url }, response) => {
    const [type, body] = routes.get(url) ?? ["text/plain"];
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("cardshed/browser is minified, imports nothing and never reads `process`", async () => {
  const { metafile, outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    format: "esm",
    // This finds the global, and leaves alone a method of that name.
    define: { process: "GLOBAL_PROCESS" },
    metafile: true,
    write: false,
  });
  expect(Object.values(metafile.inputs).map(({ imports }) => imports)).toEqual([[]]);
  expect(outputFiles[0].text.length / code.length).toBeGreaterThan(0.95);
  expect(outputFiles[0].text.match(/.{0,40}GLOBAL_PROCESS.{0,40}/g)).toBeNull();
});

test("it exports just what cardshed and its bots, table and variants do, by import and by require", async () => {
  const script = `
    const names = (...modules) => modules.flatMap(Object.keys).sort();
    import("cardshed/browser").then((imported) => console.log(JSON.stringify([
      names(...["", "/bots", "/table", "/variants"].map((entry) => require("cardshed" + entry))),
      names(imported), names(require("cardshed/browser")),
    ])));`;
  const [wanted, ...found] = JSON.parse(await run(plain, "node", "--eval", script));
  expect(wanted).toEqual(expect.arrayContaining(["palace", "playGame"]));
  expect(found).toEqual([wanted, wanted]);
});

test.each([
  "LICENSE",
  "node_modules/@noble/hashes/LICENSE",
  "node_modules/immer/LICENSE",
  "node_modules/pure-rand/LICENSE",
  "node_modules/valibot/LICENSE.md",
])("it carries the notice in %s", (path) => {
  expect(code.slice(0, code.indexOf("*/"))).toContain(readFileSync(path, "utf8").trim());
});

test("a plain page in Chromium plays as Node does, and deals without a seed", async () => {
  const { chromium } = createRequire(join(withTools, "package.json"))("playwright-core");
  const args = ["--disable-gpu", "--disable-quic"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const failure = new Promise((_resolve, reject) => {
    page.on("pageerror", reject);
    page.on("console", (message) => message.type() === "error" && reject(new Error(message.text())));
  });
  const shown = page
    .goto(await serve(), { timeout: 0 })
    .then(() => page.textContent("output", { timeout: 0 }));
  expect(JSON.parse(await Promise.race([shown, failure]))).toEqual({
    games: inNode.games,
    unseededMoves: 40,
  });
});
