import { kingsCorner, palace } from "cardshed";
import { expect, test } from "vitest";
import { button, handOf, inSight, overflowOf, PHONE, SIDEWAYS } from "./browser";
import { serverWith } from "./client";
import { meet } from "./meeting";
import { useSoloPages } from "./solo-pages";

const { newPage, openState, openPosition } = useSoloPages();

test.each([palace, kingsCorner].flatMap((game) => [PHONE, SIDEWAYS].map((phone) => ({ game, phone }))))(
  "six players of $game.id fit a width of $phone.viewport.width, and a refusal moves nothing",
  async ({ game, phone }) => {
    const setup = game === palace ? { decks: 2, setup: "none", starter: "dealerLeft" } : { mustPlay: true };
    const page = await openState(game.deal({ players: 6, seed: 1, rules: setup }), phone);
    await handOf(page);
    const everything = await page.locator(".felt button, .opponent").all();
    const boxes = () => Promise.all(everything.map((part) => part.boundingBox()));
    const before = await boxes();
    for (const part of everything) expect(await inSight(part)).toBe(true);
    await button(page, game === palace ? "Pick up the pile" : "End turn").tap();
    expect(await page.getByRole("alert").textContent()).not.toBe("");
    expect(await boxes()).toEqual(before);
    expect(await overflowOf(page)).toBe(0);
  },
);

test("any of six face-up cards can be picked up with the pile", async () => {
  const players = [{ faceUp: ["3C", "4C", "5C", "6C", "7C", "8C"] }, { hand: ["9C"] }];
  const page = await openPosition(
    palace,
    { players, pile: ["KD"], rules: { takeFaceUp: true, tableSize: 6 } },
    PHONE,
  );
  await page.getByText("press a face-up card").waitFor();
  await button(page, "eight of clubs").tap();
  for (const part of await page.locator(".felt button").all()) expect(await inSight(part)).toBe(true);
  await button(page, "Pick up the pile with 8♣\uFE0E").tap();
  expect(await handOf(page)).toEqual(["8C", "KD"]);
});

test("the cards of someone who has left do not cover the stock's count", async () => {
  const page = await openState(kingsCorner.resign(kingsCorner.deal({ players: 3, seed: 1 }), 2).state, PHONE);
  // A trial fails if anything else would take the tap.
  await page.locator('[data-anchor="stock"] .count').tap({ trial: true });
});

test("the longest name stays in its box, and away hides no count of cards", async () => {
  const name = "W".repeat(20);
  const [host, guest] = [await newPage(PHONE), await newPage()];
  await meet(await serverWith(), [host, guest], "Kings Corner", { Players: "2" }, name);
  await guest.close();
  await host.getByLabel(`Stand-in for ${name}`).waitFor();
  const spills = (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length;
  expect(await host.locator(".seat, .field").evaluateAll(spills)).toBe(0);
  await button(host, "Deal").tap();
  await host.getByText("7 cards away").waitFor();
  expect(await host.locator(".opponent, .words, .panel").evaluateAll(spills)).toBe(0);
});

test("a failed flip is told on the table, and still is after the next player's move", async () => {
  const players = [{ faceDown: ["4C", "6C"] }, { hand: ["9C", "9D", "AC"] }];
  const page = await openPosition(palace, { players, pile: ["KD"] }, { ...PHONE, pace: 0 });
  await button(page, "Face-down card 1").tap();
  await page.locator('[data-revision="2"]').waitFor();
  expect(await page.getByRole("status").textContent()).toMatch(/^You .*4♣.*not fit/);
});
