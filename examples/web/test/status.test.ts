import { kingsCorner, palace } from "cardshed";
import { gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { button, inSight, NARROW } from "./browser";
import { useSoloPages } from "./solo-pages";

const { openPosition } = useSoloPages();
const rules = { jokers: 2 };
const play = (player, card, more = {}) => ({ type: "play", player, cards: [card], ...more });
const promptOf = (page) => page.getByRole("status").textContent();

/** Checks that these words are on a phone's screen, uncut, with the hand still in sight, before and after a reload. */
async function expectShown(page, ...texts) {
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    for (const text of texts) expect(await inSight(page.locator(".felt").getByText(text))).toBe(true);
    expect(await page.locator(".words").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    expect(await inSight(page.locator(".hand"))).toBe(true);
  }
}

test("a declared rank stays on the table while it counts, and is no news once another has moved", async () => {
  const players = [{ hand: ["XR", "4D"] }, { hand: ["7C", "KC"] }];
  const game = gameWith(palace, { declaredWild: true });
  const declare = play(0, "XR", { choice: "3" });
  const page = await openPosition(game, { players, rules }, { ...NARROW, moves: [declare] });
  await expectShown(page, "The joker on the pile counts as a 3");

  const later = await openPosition(game, { players, rules }, { moves: [declare, play(1, "7C")] });
  expect(await promptOf(later)).toBe("Your turn: nothing fits, so pick up the pile");
  expect(await later.getByText("counts as").count()).toBe(0);
});

test("an attacked player is told why the cards that seem to fit do not", async () => {
  const players = [{ hand: ["KD", "AD"] }, { hand: ["XR", "4C"] }];
  const game = gameWith(palace, { attack: { answers: ["3"] } });
  const page = await openPosition(
    game,
    { players, rules, pile: ["5C"], turn: 1 },
    { ...NARROW, moves: [play(1, "XR")] },
  );
  await expectShown(page, "You must answer the attack with a 3", "You are under attack: you have no answer");
});

test("the longest prompt is shown whole: an upside-down order, and a swap of two moves ago", async () => {
  const players = [{ hand: ["4D", "5D"] }, { hand: ["6C", "7C", "8C"] }, { hand: ["9C", "KC"] }];
  const game = gameWith(palace, { swapHands: { rank: "6" }, invert: true });
  const moves = [play(1, "6C", { choice: "0" }), play(2, "9C")];
  const page = await openPosition(game, { players, turn: 1 }, { ...NARROW, moves });
  await expectShown(
    page,
    "The order is upside down",
    /Wren and you swapped hands.*Your turn: play 9 or lower/,
  );
  await button(page, "eight of clubs").tap();
  await page.getByText("Waiting for Wren").waitFor();
  expect(await promptOf(page)).not.toContain("swapped");
});

test("partners and chips are on the table, in the scores and in the result of a single deal", async () => {
  const players = [{ hand: ["8D"] }, { hand: ["5C"] }, { hand: ["6C", "7C"] }, { hand: ["4C"] }];
  const game = gameWith(kingsCorner, { partnerships: true, chips: true });
  const page = await openPosition(game, { players, piles: { N: ["9S"] } }, NARROW);
  await expectShown(
    page,
    /partners are you and Finch/,
    "The pot holds 4 chips. You have paid 1",
    "Your partner",
  );
  expect(await page.getByLabel("Wren").textContent()).toMatch(/Team B.*paid 1/);
  const teams = await page.getByLabel("Scores").getByRole("rowheader").allTextContents();
  expect(teams).toEqual(["You Team A", "Wren Team B", "Finch Team A", "Lark Team B"]);

  await button(page, "eight of diamonds").tap();
  await page.getByLabel("N: nine").tap();
  const result = await page.getByLabel("Result").textContent();
  expect(result).toMatch(/You and Finch won.*each scores the points of both.*points are chips/);
  expect(result).toMatch(/You: paid 1 in play, went out; Finch: paid 1 in play, left with 6♣. 7♣/);
  await button(page, "Rules").tap();
  await page.getByText("One deal.").waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/\bmatch\b|total|Deal 1/i);
});
