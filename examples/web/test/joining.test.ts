import { expect, test } from "vitest";
import { button, fillMenu, fillRules, handOf, NARROW, playOut, useBrowser } from "./browser";
import { serverWith } from "./client";
import { enter, meet } from "./meeting";

const newPage = useBrowser();

async function leave(page) {
  await button(page, "Seats").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Give up your seat").click();
}

test("a lobby deals to fewer players, and one of them asks for their seat back while another is empty", async () => {
  const [host, guest, other] = [await newPage(), await newPage(), await newPage(NARROW)];
  const link = await meet(await serverWith(), [host, guest], "Kings Corner", { Players: "4" }, "Bob");
  await button(host, "Deal with 2 players").click();
  const hand = await handOf(guest);
  await guest.close();
  await host.getByText("away").waitFor();

  await other.goto(link);
  await button(other, "A seat is free").tap();
  await other.getByLabel("Your name").fill("Bob");
  await button(other, "Take a seat").tap();
  await other.getByRole("dialog").getByText("Bob has a seat already").waitFor();
  await button(other, "Ask for your own seat back").press("Enter");
  await button(host, "Seats 1").click();
  await host.getByRole("listitem", { name: "Bob" }).getByRole("button", { name: "Give it to Bob" }).click();
  expect(await handOf(other)).toEqual(hand);
});

test("a further player joins a match, and is not credited with the deal before", async () => {
  const [host, late] = [await newPage(), await newPage()];
  await host.goto(await serverWith());
  await fillMenu(host, "Kings Corner", { Players: "2", Length: "Three deals", "Cards in hand": "1" });
  await enter(host, null, "Host", "Make a room");
  await button(host, "Deal with a bot").click();
  await button(host, "Seats").click();
  await button(host, "Add a seat").click();
  await host.keyboard.press("Escape");
  await late.goto(host.url());
  await button(late, "A seat is free").click();
  await late.getByLabel("Your name").fill("Late");
  await button(late, "Take a seat").click();
  await host.getByRole("log").getByText("Late will play from the next deal").waitFor();

  await playOut(host);
  const cells = (name) =>
    host.getByLabel("Scores").getByRole("row", { name }).getByRole("cell").allTextContents();
  const highest = Math.max(Number((await cells("Host"))[1]), Number((await cells("Wren"))[1]));
  await button(host, "Next deal").press("Enter");
  await late.locator(".hand .card").first().waitFor();
  await host.getByText("Deal 2 of 3").waitFor();
  // The bot leads, and may have ended the second deal already.
  const [first, second, total] = await cells("Late");
  expect([first, second]).toContain("–");
  expect(Number(total) - (first === "–" ? Number(second) : 0)).toBe(highest);
});

test("friends choose to be partners, no deal for three is offered, and the rules change between matches", async () => {
  const [host, guest] = [await newPage(), await newPage(NARROW)];
  const fields = { Players: "4", Partnerships: true, "Cards in hand": "1" };
  await meet(await serverWith(), [host, guest], "Kings Corner", fields);
  await host.getByRole("listitem", { name: "Guest" }).getByText("Team B").waitFor();
  await button(guest, "Be Host's partner").tap();
  await host.getByRole("listitem", { name: "Guest" }).getByText("Team A").waitFor();
  await button(host, "Deal with bots").click();
  await host.getByLabel("Guest").getByText("Your partner").waitFor();

  await leave(guest);
  await playOut(host);
  await host.getByLabel("Result").getByText("even number of players").waitFor();
  expect(await host.locator(".onward button").allTextContents()).toEqual([
    "Play again with a bot",
    "Change the rules or seats",
  ]);
  await button(host, "Change the rules or seats").press("Enter");
  await host.getByText(/Last deal: .* won/).waitFor();
  await fillRules(host, { Players: "3", Chips: true });
  await host.getByRole("checkbox", { name: "Partnerships" }).uncheck();
  await button(host, "Deal").click();
  await host.getByText(/The pot holds \d chips/).waitFor();
  expect(await host.locator(".opponent h2").allTextContents()).toEqual(["Wren", "Finch"]);
});
