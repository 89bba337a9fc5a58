import { expect, test } from "vitest";
import { button, handOf, inSight, logged, PHONE, playOut, useBrowser } from "./browser";
import { serverProcess, serverWith, temporaryFolder } from "./client";
import { meet } from "./meeting";

const newPage = useBrowser();
const TWO = { Players: "2" };

test("a network that drops without closing the socket is noticed, and the page reconnects", async () => {
  const [host, guest] = [await newPage(), await newPage()];
  let silent = false;
  await host.clock.install();
  await host.routeWebSocket(/socket/, (line) => {
    line.connectToServer().onMessage((message) => silent || line.send(message));
  });
  await meet(await serverWith(), [host, guest], "Kings Corner", TWO);
  await button(host, "Deal").click();
  await host.getByText(/^Your turn:/).waitFor();
  silent = true;
  await host.clock.runFor(9000);
  await host.getByText("Reconnecting").waitFor();
  expect(await host.getByText(/^Your turn:/).count()).toBe(0);
  silent = false;
  await host.clock.runFor(10_000);
  await host.getByText(/^Your turn:/).waitFor();
});

test("open pages go on by themselves after the server is killed, and the menu leads back", async () => {
  const folder = temporaryFolder();
  const { url, kill } = await serverProcess(folder);
  const [host, guest] = [await newPage(), await newPage()];
  await meet(url, [host, guest], "Kings Corner", TWO);
  await button(host, "Deal").click();
  const hand = await handOf(guest);
  // The browser logs each connection that fails.
  for (const page of [host, guest]) page.removeAllListeners("console");
  await kill();
  await host.getByText("Reconnecting").waitFor();
  await serverProcess(folder, new URL(url).port);
  await host.getByText(/^Your turn:/).waitFor();
  await button(host, "End turn").click();
  await guest.getByText(/^Your turn:/).waitFor();

  await guest.getByRole("link", { name: "Menu" }).click();
  await guest.getByRole("link", { name: "Back to your room: Kings Corner with Host" }).click();
  expect(await handOf(guest)).toEqual(hand);
});

test("a phone offers a stand-in and names it, and a player gets their seat back in another browser", async () => {
  const [host, guest, other] = [await newPage(PHONE), await newPage(), await newPage()];
  const link = await meet(await serverWith({ botPaceMs: 600_000 }), [host, guest], "Kings Corner", TWO);
  await button(host, "Deal").tap();
  const hand = await handOf(guest);
  await guest.close();
  await host.keyboard.press("Escape");
  await button(host, "End turn").tap();
  const offer = button(host, "Let a bot stand in");
  expect(await inSight(offer)).toBe(true);
  await offer.press("Enter");
  expect(await inSight(host.getByText("Greedy stands in"))).toBe(true);

  await other.goto(link);
  await button(other, "Ask to play").click();
  await other.getByLabel("Your name").fill("Guest");
  await button(other, "Ask for a seat").click();
  await button(host, "Seats 1").tap();
  await button(host, "Give it to Guest").tap();
  expect(await handOf(other)).toEqual(hand);
});

test("a bot stands in for a player who walks away, who comes back and moves to a phone", async () => {
  const [host, guest, phone] = [await newPage(), await newPage(), await newPage(PHONE)];
  const url = await serverWith({ idleMs: 100, botPaceMs: 600_000 });
  const link = await meet(url, [host, guest], "Kings Corner", TWO);
  await button(host, "Deal").click();
  const hand = await handOf(host);
  await button(guest, "Let a bot stand in").click();
  await button(host, "I am back: stop the bot").waitFor();
  // A tab that only reconnects does not say that its player is back.
  await host.reload();
  await button(host, "I am back: stop the bot").click();
  await button(host, "End turn").waitFor();

  await phone.goto(link);
  await button(phone, "Ask to play").tap();
  await phone.getByLabel("Your name").fill("Host");
  await button(phone, "Ask for a seat").tap();
  await button(host, "Seats 1").click();
  await button(host, "Give your seat to Host").click();
  expect(await handOf(phone)).toEqual(hand);
  await host.getByRole("status").getByText("You gave your seat to Host").waitFor();
});

test("a second tab shares its browser's seat", async () => {
  const [host, guest] = [await newPage(), await newPage()];
  const link = await meet(await serverWith(), [host, guest], "Palace", { Players: "3" });
  const tab = await guest.context().newPage();
  await tab.goto(link);
  await button(guest, "Give up your seat").click();
  await button(tab, "Take a seat").click();
  await button(guest, "Give up your seat").waitFor();
  expect(await button(guest, "Take a seat").count()).toBe(0);
});

test("a guest sees the house rules in the lobby and at the table, and leaves by resigning", async () => {
  const [host, guest] = [await newPage(), await newPage(PHONE)];
  await meet(await serverWith(), [host, guest], "Palace", { ...TWO, Preset: "Backpacker" });
  const rule = guest.getByText("A 7 must be followed by");
  await rule.waitFor();
  await button(host, "Deal").click();
  await button(guest, "Rules").tap();
  await rule.waitFor();
  await guest.keyboard.press("Escape");
  await button(guest, "Seats").tap();
  guest.once("dialog", (dialog) => dialog.accept());
  await button(guest, "Give up your seat").tap();
  await host.getByText("Host won the deal").waitFor();
  await button(host, "Play again with a bot").click();
  await host.getByLabel("Wren").waitFor();
  await guest.getByRole("link", { name: "Menu" }).click();
  await button(guest, "Make a room").waitFor();
  expect(await guest.getByText("Back to your room").count()).toBe(0);
});

test("one player's Next deal leaves the result before the other, and the points on the sheet", async () => {
  const pages = [await newPage(), await newPage(PHONE)];
  const [host, guest] = pages;
  await meet(await serverWith(), pages, "Kings Corner", {
    ...TWO,
    Length: "Three deals",
    "Cards in hand": "1",
  });
  await guest.getByText("A match of 3 deals").waitFor();
  await button(host, "Deal").click();
  await Promise.all(pages.map(playOut));
  const order = await guest.getByLabel("Result").getByRole("table").innerText();
  await button(host, "Next deal").press("Enter");
  await guest.getByText("Deal 2 of 3").waitFor();
  expect(await guest.getByLabel("Result").getByRole("table").innerText()).toBe(order);
  await button(guest, "On to the new deal").press("Enter");
  for (const page of pages) {
    await page.getByLabel("Result").waitFor({ state: "detached" });
    await page.getByText(/Last deal: .* won/).waitFor();
    await page.getByRole("columnheader", { name: "#1" }).waitFor();
  }
});

test("when a player has left, the result deals on without them", async () => {
  const [host, guest] = [await newPage(PHONE), await newPage()];
  const fields = { Players: "3", Length: "Three deals", "Cards in hand": "1" };
  await meet(await serverWith(), [host, guest], "Kings Corner", fields);
  await host.getByLabel("Bot for seat 3").selectOption("Greedy");
  await button(host, "Deal").tap();
  await button(guest, "Seats").click();
  guest.once("dialog", (dialog) => dialog.accept());
  await button(guest, "Give up your seat").click();
  await logged(host, /Guest resigned/);
  await playOut(host);
  await button(host, "Next deal with 2 players").press("Enter");
  await host.getByText("Deal 2 of 3").waitFor();
  expect(await host.locator(".opponent h2").allTextContents()).toEqual(["Wren"]);
  await host.getByLabel("Scores").getByRole("rowheader", { name: "Guest left" }).waitFor();
});
