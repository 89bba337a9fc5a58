import { readFileSync } from "node:fs";
import { describeOptions, kingsCorner, palace, replayRecord } from "cardshed";
import { expect, test } from "vitest";
import { button, fillMenu, handOf, logged } from "./browser";
import { serverWith } from "./client";
import { saveIn, useSoloPages } from "./solo-pages";

const { newPage, openPosition, openState } = useSoloPages();

test("the menu offers every option, keeps changes under a preset, and remembers each game's choices", async () => {
  const page = await newPage();
  await page.goto(await serverWith());
  const fields = {
    Players: "4",
    Length: "Five deals",
    Count: "Losses",
    "Jumping in": true,
    "Opponent 2": "Bully",
  };
  await fillMenu(page, "Palace", fields);
  const text = await page.locator("main").innerText();
  for (const { label, description } of describeOptions(palace))
    expect(text.includes(label) || text.includes(description)).toBe(true);
  expect(await page.getByLabel("Opponent 1").textContent()).toMatch(
    /^Beginner \(level 1\).*Expert \(level 8\)$/,
  );
  await page.getByRole("group", { name: "9", exact: true }).getByLabel("Reverses").check();
  await page.getByLabel("Preset").selectOption("Backpacker");
  const lower = page.getByRole("group", { name: "7", exact: true }).getByLabel("Forces lower");
  expect(await lower.isChecked()).toBe(true);
  await lower.uncheck();
  await page.getByLabel("Stalemate after").fill("0");
  expect(await page.getByRole("alert").textContent()).toMatch(/^Stalemate after must be/);
  await page.getByLabel("Stalemate after").fill("");

  await button(page, "Kings Corner").click();
  await page.reload();
  expect(await button(page, "Kings Corner").getAttribute("aria-pressed")).toBe("true");
  await button(page, "Palace").click();
  await button(page, "Deal").click();
  expect(JSON.parse(await saveIn(page))).toMatchObject({
    bots: ["greedy", "bully", "greedy"],
    setup: { match: { deals: 5, count: "losses" } },
    table: {
      start: {
        rules: {
          jumpIn: true,
          playOn: true,
          stalemateAfter: null,
          specials: { 7: [], 8: ["skip"], 9: ["reverse"] },
        },
      },
    },
  });
});

test("one press jumps in out of turn", async () => {
  const players = [{ hand: ["5H", "5S", "KC"] }, { hand: [], faceDown: ["9C", "9D"] }];
  const page = await openPosition(palace, { players, pile: ["5C", "5D"], turn: 1, rules: { jumpIn: true } });
  await page.getByText("You may jump in").waitFor();
  await button(page, "five of hearts").click();
  await logged(page, "You burned 4 cards");
  expect(await handOf(page)).toEqual(["KC"]);
});

test("a press that comes just too late to jump in is not played as a move", async () => {
  const players = [{ hand: ["5H", "AC"] }, { hand: ["6C", "7C"] }];
  const position = { players, pile: ["5C", "5D"], turn: 1, rules: { jumpIn: true, burnCount: 3 } };
  // The press comes in the same instant as the bot's move.
  const onLoad = () =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-revision="1"]')) return;
      observer.disconnect();
      document.querySelector('.hand [data-card="AC"]').click();
    }).observe(document, { subtree: true, attributes: true });
  const page = await openPosition(palace, position, { pace: 0, onLoad });
  await page.getByText(/^Too late to jump in. Your turn: play/).waitFor();
  expect(await handOf(page)).toEqual(["5H", "AC"]);
});

test("a late king's charge is told beforehand, and logged", async () => {
  const players = [{ hand: ["KD", "4D"] }, { hand: ["8H"] }];
  const page = await openPosition(kingsCorner, { players, rules: { kings: "penalty" } });
  await page.getByText("Keeping a king now costs 3").waitFor();
  await button(page, "End turn (costs 3)").click();
  await logged(page, "Keeping a king cost you 3");
});

test.each([
  ["5S", {}],
  ["5H", { decks: 2 }],
])("the face-up %s is played with the hand's last card, and never without it", async (card, rules) => {
  const players = [{ hand: ["5H"], faceUp: [card, "KC"] }, { hand: ["9C"] }];
  const page = await openPosition(palace, { players, rules: { joinFaceUp: true, ...rules } });
  const [inHand, faceUp] = [page.locator(".hand button"), page.locator(".up button").first()];
  await button(page, "king of clubs").click();
  await page.getByText("Your hand goes first").waitFor();
  await faceUp.click();
  await button(page, "Play 2 cards").waitFor();
  await inHand.click();
  expect(await page.locator('[aria-pressed="true"]').count()).toBe(0);
  for (const next of [inHand, faceUp, button(page, "Play 2 cards")]) await next.click();
  await logged(page, /from the table/);
});

test("a hint names the way out, and the review names the move that missed it", async () => {
  const piles = { N: ["9S"], E: ["9C"], S: ["2C"], W: ["2S"] };
  const position = { players: [{ hand: ["KD"] }, { hand: ["8H"] }], piles };
  const page = await openPosition(kingsCorner, position, { pace: 0 });
  await page.getByText(/^Your turn:/).waitFor();
  await page.keyboard.press("h");
  await page.getByText(/Hint: Play K♦.* It takes you out/).waitFor();
  await button(page, "End turn").click();
  await button(page, "Review my moves").press("Enter");
  await page.getByText(/you chose “End.*”. Better: Play K♦.* It takes you out. That is about \d/).waitFor();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the record").click(),
  ]);
  const { steps, names } = replayRecord(kingsCorner, readFileSync(await download.path(), "utf8"));
  expect([names, kingsCorner.score(steps.at(-1).state).points]).toEqual([
    ["You", "Wren"],
    [10, 0],
  ]);
});

test("an opponent with only table cards is not said to have none", async () => {
  const page = await openPosition(palace, {
    players: [{ hand: ["5H"] }, { faceUp: ["9C"], faceDown: ["4C", "4D"] }],
  });
  expect(await page.getByLabel("Wren").textContent()).toContain("3 on table");
});

test("a hint for the swap lasts until the swap is done", async () => {
  const page = await openState(palace.deal({ players: 3, seed: 1 }), { pace: 500 });
  await button(page, "Hint").click();
  const hint = page.getByText(/^Hint: /);
  await hint.waitFor();
  await page.locator(".up button").first().click();
  await page.locator('[data-revision="2"]').waitFor();
  await page.locator(".hand button").first().click();
  expect(await hint.count()).toBe(1);
  await button(page, "Ready").click();
  await hint.waitFor({ state: "detached" });
});

test("an option is disabled while it is idle, and a number that is left empty means the default", async () => {
  const page = await newPage();
  await page.goto(await serverWith());
  await fillMenu(page, "Kings Corner", {});
  const field = page.getByRole("spinbutton", { name: "King penalty" });
  expect(await field.isDisabled()).toBe(true);
  await page.getByLabel("Holding a king").selectOption("Costs points");
  for (const text of ["9", ""]) await field.fill(text);
  expect([await field.inputValue(), await page.getByRole("alert").count()]).toEqual(["", 0]);
  await button(page, "Deal").click();
  expect(JSON.parse(await saveIn(page)).setup.rules).toEqual({ kings: "penalty" });
});
