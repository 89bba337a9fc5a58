import { kingsCorner } from "cardshed";
import { expect, test } from "vitest";
import { button, fillMenu, fillRules, inSight, NARROW } from "./browser";
import { serverWith } from "./client";
import { meet } from "./meeting";
import { saveIn, useSoloPages } from "./solo-pages";

const { newPage, openPosition } = useSoloPages();
const box = (page, name) => page.getByRole("checkbox", { name, exact: true });
const linkIn = (page) => page.getByLabel("Link to these rules").inputValue();

/** Lets a test hold back what a page sends, as a slow link does. `pass` lets some messages through, or all. */
async function slowLink(page) {
  const link = { held: null, pass: null, down: false, drop: null };
  await page.routeWebSocket(/socket/, (line) => {
    if (link.down) return line.close();
    link.drop = () => line.close();
    const server = line.connectToServer();
    line.onMessage((message) =>
      link.held && message.includes("change") ? link.held.push(message) : server.send(message),
    );
    link.pass = (count = Infinity) => {
      for (const message of link.held.splice(0, count)) server.send(message);
    };
  });
  return link;
}

test("two editors on a slow link keep each other's changes, and every digit", async () => {
  const [host, guest] = [await newPage(), await newPage(NARROW)];
  const link = await slowLink(host);
  await meet(await serverWith(), [host, guest], "Palace", { Players: "2" });
  link.held = [];
  await fillRules(host, { "Attack card": true });
  await host.getByText("Two jokers were added").waitFor();
  await fillRules(guest, { Runs: true });

  const field = host.getByRole("spinbutton", { name: "Stalemate after" });
  await field.fill("");
  await field.pressSequentially("13");
  await expect.poll(() => link.held.length).toBe(4);
  link.pass(3);
  await expect.poll(() => linkIn(guest)).toContain("stalemateAfter.1_");
  await field.pressSequentially("50");
  await expect.poll(() => link.held.length).toBe(3);
  link.pass();
  for (const page of [guest, host])
    await expect
      .poll(() => linkIn(page))
      .toMatch(/#palace_players.2_jokers.2_stalemateAfter.1350_with.attack_with.runs$/);

  // The menu of each editor remembers the lobby's rules.
  for (const page of [host, guest]) {
    await page.getByRole("link", { name: "Menu" }).click();
    await button(page, "Make a room").waitFor();
    expect(await linkIn(page)).toContain("stalemateAfter.1350_with.attack_with.runs");
  }
});

test("changes that were made while the connection was down arrive once it is back", async () => {
  const [host, guest] = [await newPage(), await newPage()];
  const link = await slowLink(host);
  await meet(await serverWith(), [host, guest], "Palace", { Players: "2" });
  link.held = [];
  await fillRules(host, { Runs: true });
  await expect.poll(() => link.held.length).toBe(1);
  Object.assign(link, { held: null, down: true }).drop();
  await host.getByText("Connection lost").waitFor();
  await host.getByRole("spinbutton", { name: "Stalemate after" }).fill("1350");
  link.down = false;
  await guest
    .getByRole("link", { name: "Keep these rules" })
    .and(guest.locator('[href$="1350_with.runs"]'))
    .waitFor();
  await button(host, "Deal").click();
  await guest.locator(".hand").waitFor();
});

test("two editors who tick ranks of one list at the same time keep both", async () => {
  const [host, guest] = [await newPage(), await newPage()];
  const link = await slowLink(host);
  await meet(await serverWith(), [host, guest], "Palace", { Players: "2" });
  const tick = async (page, rank) => {
    await fillRules(page, {});
    await box(page.getByRole("group", { name: "Ranks that are taken out of the pack" }), rank).check();
  };
  link.held = [];
  await tick(host, "5");
  await tick(guest, "6");
  await expect.poll(() => linkIn(host)).toContain("withoutRanks.5.6");
  link.pass();
  await expect.poll(() => linkIn(guest)).toContain("withoutRanks.5.6");
});

test("the host's menu takes their own edits of the lobby, and loses nothing by a guest's", async () => {
  const [host, guest] = [await newPage(), await newPage()];
  await meet(await serverWith(), [host, guest], "Palace", { Players: "2", Runs: true });
  await button(guest, "Clear them").click();
  await expect.poll(() => linkIn(host)).toMatch(/#palace_players.2$/);
  const menu = await host.context().newPage();
  await menu.goto(new URL(host.url()).origin);
  await fillRules(menu, { Jokers: "2" });
  await expect.poll(() => host.evaluate(() => localStorage.getItem("cardshed.menu"))).toContain("jokers");
  await fillRules(host, { "Swap hands": true });
  await expect
    .poll(() => linkIn(menu))
    .toMatch(/#palace_players.2_jokers.2_with.swapHands_with.runs$|_jokers.2_with.runs_with.swapHands$/);
});

test("an invited friend's own rules stay until they choose to keep the room's", async () => {
  const [host, guest] = [await newPage(), await newPage()];
  const url = await serverWith();
  await guest.goto(url);
  await fillMenu(guest, "Palace", { Runs: true });
  const room = await meet(url, [host, guest], "Palace", { Players: "2", Preset: "Backpacker" });
  const shared = await linkIn(host);
  await fillRules(guest, { "Swap hands": true });
  await guest.getByRole("link", { name: "Menu" }).click();
  await button(guest, "Make a room").waitFor();
  expect(await linkIn(guest)).toMatch(/#palace_players.3_with.runs$/);

  await guest.goto(room);
  await guest.getByRole("link", { name: "Keep these rules" }).click();
  await button(guest, "Keep these rules").click();
  await button(guest, "Make a room").waitFor();
  await guest.reload();
  expect(await linkIn(guest)).toBe(`${shared}_with.swapHands`);
});

test("a link may ask for what the menu does not offer, and a faulty one says what is wrong", async () => {
  const page = await newPage();
  const url = await serverWith();
  await page.goto(`${url}/#palace_players.2_stalemateAfter.0`);
  const message = await page.getByRole("alert").textContent();
  expect(message).toMatch(/Stalemate after must be/);
  expect(message).not.toContain("null");
  await page.goto(`${url}/#kings-corner_players.7_decks.2_match.deals.4`);
  await button(page, "Keep these rules").click();
  expect(await page.getByLabel("Players", { exact: true }).inputValue()).toBe("7");
  await button(page, "Deal").click();
  await page.getByText("Deal 1 of 4").waitFor();
});

test("a change in an older menu tab keeps the house rules, and so does a menu that 1.2.0 stored", async () => {
  const [old, url] = [await newPage(), await serverWith()];
  const choices = {
    players: 4,
    length: { deals: 3 },
    preset: null,
    house: { jokers: 1 },
    variants: { invert: true },
    bots: {},
    pace: 0,
  };
  await old.goto(url);
  await old.evaluate(
    (text) => localStorage.setItem("cardshed.menu", text),
    JSON.stringify({ game: "palace", choices: { palace: choices } }),
  );
  // A tab that is asleep hears nothing from the others.
  await old.addInitScript(() =>
    addEventListener("storage", (event) => event.isTrusted && event.stopImmediatePropagation()),
  );
  await old.reload();
  const newer = await old.context().newPage();
  await newer.goto(url);
  await fillRules(newer, { Runs: true });
  await expect.poll(() => old.evaluate(() => localStorage.getItem("cardshed.menu"))).toContain("runs");
  await fillRules(old, { Players: "2" });
  expect(await box(old, "Runs").isChecked()).toBe(true);
  expect(await linkIn(old)).toMatch(/#palace_players.2_jokers.1_with.invert_with.runs_match.deals.3$/);
});

test("the way back to a saved game comes first, and discarding it asks", async () => {
  const page = await openPosition(kingsCorner, { players: [{ hand: ["4D"] }, { hand: ["5C"] }] }, NARROW);
  const save = await saveIn(page);
  await page.getByRole("link", { name: "Menu" }).tap();
  expect(await inSight(page.getByRole("link", { name: "Back to your game" }))).toBe(true);
  const questions = [];
  page.once("dialog", (dialog) => dialog.dismiss(questions.push(dialog.message())));
  await button(page, "Discard the saved game and deal").tap();
  expect([questions, await saveIn(page)]).toEqual([[expect.stringContaining("will be lost")], save]);
});
