import { LobbyClient } from "boardgame.io/client";
import { type Game, type GameTypes, kingsCorner, palace } from "cardshed";
import { formatSetup, openTable } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../../test/support/chromium";
import { toBoardGame } from "../src/adapter";
import { boardFiles } from "../src/board/files";
import { serve } from "../src/server";

const files = await boardFiles();
let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});
afterAll(() => browser?.close());

async function open(url: string) {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

async function press(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/** The page that makes a match, on a server of its own. */
async function lobby<G extends GameTypes>(game: Game<G>) {
  const server = await serve([toBoardGame(game)], 0, { files });
  onTestFinished(server.close);
  return { page: await open(server.url), server };
}

/** Creates the match that the form describes, seats these players, and deals. */
async function seat(page: Page, ...names: string[]) {
  await press(page, "Create a match");
  await page.waitForURL(/match=/);
  const pages = [page];
  for (const [i, name] of names.entries()) {
    pages[i] ??= await open(page.url());
    await pages[i].getByLabel("Your name").fill(name);
    await Promise.all([pages[i].waitForEvent("load"), press(pages[i], "Take a seat")]);
  }
  await press(page, "Deal");
  await page.locator("pre").waitFor();
  return pages;
}

test("a variant is refused with its reason, then played by typing, and a player resigns", async () => {
  const { page, server } = await lobby(palace);
  const setup = { game: "palace", players: 3, variants: { attack: { victim: "chosen" } } } as const;
  await page.getByLabel("Setup").fill(JSON.stringify(setup));
  await press(page, "Create a match");
  await page.getByRole("alert").getByText("The pack has no jokers").waitFor();
  await page.getByLabel("Setup").fill(formatSetup({ ...setup, rules: { jokers: 2 } }));
  const [ann, bo, cy] = (await seat(page, "Ann", "<b>Bo</b>", "Cy")) as [Page, Page, Page];

  // The deal is secret, so the stored match is given a position in which Ann can attack.
  const [matchID] = server.db.listMatches();
  const { state: stored } = server.db.fetch(matchID!, { state: true });
  const game = gameWith(palace, { attack: { victim: "chosen" } });
  const state = game.fromPosition({
    rules: { jokers: 2 },
    players: [{ hand: ["XR", "4D"] }, { hand: ["5C"] }, { hand: ["6C"] }],
    pile: ["KD"],
  });
  server.db.setState(matchID!, {
    ...stored,
    G: { ...stored.G, table: openTable(game, { players: 3, start: state, revision: 1 }) },
  });
  await ann.reload();
  await ann.getByRole("button", { name: "<b>Bo</b>" }).waitFor();
  const type = async (text: string) => {
    await ann.getByLabel("type a move").fill(text);
    await ann.keyboard.press("Enter");
  };
  await type("joker");
  await ann.getByRole("alert").getByText("Cy").waitFor();
  await type("joker cy");
  await bo.getByRole("log").getByText("Ann attacked Cy").waitFor();

  for (const leaver of [cy, ann]) {
    leaver.once("dialog", (dialog) => dialog.accept());
    await press(leaver, "Resign");
    await leaver.getByRole("button", { name: "Resign" }).waitFor({ state: "detached" });
  }
  await cy
    .locator("pre")
    .getByText(/Won by <b>Bo<\/b>/)
    .waitFor();
});

test("Kings Corner is played by a button, and a spectator has no hand and no buttons", async () => {
  const start = kingsCorner.fromPosition({ players: [{ hand: ["KH"] }, { hand: ["5C"] }] });
  const { page } = await lobby({ ...kingsCorner, deal: () => start });
  await page.getByLabel("Setup").fill("kings-corner_players.2");
  await seat(page, "Ann", "Bo");
  const spectator = await open(page.url());
  await spectator.locator("pre").waitFor();
  expect(await spectator.locator("body").innerText()).not.toMatch(/K♥|Resign|Take a seat|type a move/);
  await page.getByRole("button", { name: "K♥" }).first().click();
  await spectator
    .locator("pre")
    .getByText(/Won by Ann/)
    .waitFor();
});

test("a player who has left the match watches it after a reload", async () => {
  const { page, server } = await lobby(kingsCorner);
  await page.getByLabel("Setup").fill("kings-corner_players.2");
  await seat(page, "Ann", "Bo");
  const [matchID] = server.db.listMatches();
  const ticket = JSON.parse((await page.evaluate((key) => sessionStorage.getItem(key), matchID!))!);
  await new LobbyClient({ server: server.url }).leaveMatch("kings-corner", matchID!, ticket);
  await page.reload();
  await page.locator("pre").waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/Resign|type a move/);
});

test("an address of no match says so", async () => {
  const { page, server } = await lobby(palace);
  await page.goto(`${server.url}/?game=palace&match=gone`);
  await page.getByRole("alert").getByText("Match gone not found").waitFor();
});
