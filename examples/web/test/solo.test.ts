import { kingsCorner, palace } from "cardshed";
import { expect, test } from "vitest";
import { button, fillMenu, handOf, logged, overflowOf, PHONE, playOut } from "./browser";
import { serverWith } from "./client";
import { ownMoves, saveIn, useSoloPages } from "./solo-pages";

const { newPage, openSave, openPosition } = useSoloPages();

test("a match against the expert uses a worker, outlasts a reload, and goes on to its next deal", async () => {
  const page = await newPage();
  await page.goto(await serverWith());
  const fields = {
    Players: "2",
    Length: "Three deals",
    Preset: "Bicycle",
    "Cards in hand": "5",
    Pace: "Instant",
  };
  await fillMenu(page, "Kings Corner", { ...fields, "Opponent 1": "Expert" });
  await button(page, "Deal").click();
  const hand = await handOf(page);
  expect(hand).toHaveLength(6);
  await button(page, "Seats").click();
  await page.getByText("Wren is the Expert bot").waitFor();
  await page.reload();
  expect(await handOf(page)).toEqual(hand);

  await button(page, "End turn").click();
  await playOut(page);
  expect(page.workers()).toHaveLength(1);
  const sheet = await page.getByLabel("Scores").innerText();
  await page.reload();
  expect(await page.getByLabel("Scores").innerText()).toBe(sheet);
  await button(page, "Next deal").click();
  await page.getByText("Deal 2 of 3").waitFor();
});

test("the menu refuses too big a table, and cards are chosen to lie face up", async () => {
  const page = await newPage(PHONE);
  await page.goto(await serverWith());
  await fillMenu(page, "Palace", {
    Players: "6",
    "Face-up cards": "Choose from a larger hand",
    Pace: "Instant",
  });
  expect(await page.getByRole("alert").textContent()).toMatch(/set "Decks" to 2/);
  await page.getByLabel("Decks").selectOption("2");
  await button(page, "Deal").tap();
  const hand = await handOf(page);
  await logged(page, "Owl");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (let i = 0; i < 2; i++) await page.locator(".hand button").first().tap();
  await button(page, "Ready").tap();
  expect(await page.getByRole("alert").textContent()).toMatch(/3 cards to lie face up/);
  await page.locator(".hand button").first().tap();
  await button(page, "Ready").tap();
  await logged(page, /^You (?!to play)/);
  expect((await ownMoves(page))[0]).toBe(`0 arrange ${hand.slice(0, 3).join(" ")}`);
  expect(await overflowOf(page)).toBe(0);
});

test("Palace highlights what fits, explains a refusal, tells equal cards apart, and undoes", async () => {
  const players = [{ hand: ["4C", "9H", "9H", "9S", "XR"] }, { hand: ["5C"] }];
  const position = { players, pile: ["8D"], rules: { decks: 2, jokers: 1 } };
  const page = await openPosition(palace, position, { reducedMotion: "no-preference" });
  await button(page, "four of clubs").click();
  expect(await page.getByRole("alert").textContent()).toMatch(
    /^4♣. does not fit on 8♦.: play an 8 or higher/,
  );
  expect(await page.locator('.hand [data-legal="true"]').count()).toBe(4);

  await button(page, "nine of hearts").last().click();
  await button(page, "nine of spades").click();
  const flights = await page.evaluateHandle(() => {
    const cards = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      if (this.matches(".flier")) cards.push(this.firstChild.dataset.card);
      return animate.apply(this, args);
    };
    return cards;
  });
  await button(page, "Play 2 cards").click();
  expect(await handOf(page)).toEqual(["4C", "9H", "XR"]);
  expect(await flights.jsonValue()).toEqual(["9H", "9S"]);
  await logged(page, /You played 9♥.* 9♠/);
  await button(page, "Undo").click();
  expect(await handOf(page)).toEqual(players[0].hand);
});

test.each([
  ["Flip the top of the stock", { hand: ["4C"] }, { chanceCard: true }, ["3S"], ["3S", "4C", "KD"]],
  ["Face-down card 2", { faceDown: ["AC", "6C"] }, {}, [], ["6C", "KD"]],
])("Palace offers %s", async (name, own, rules, stock, hand) => {
  const page = await openPosition(
    palace,
    { players: [own, { hand: ["9C"] }], pile: ["KD"], rules, stock },
    PHONE,
  );
  await button(page, name).tap();
  await logged(page, "picked up");
  expect(await handOf(page)).toEqual(hand);
});

test("every card of a huge hand can be tapped on a phone", async () => {
  const hand = palace.deal({ players: 2, seed: 1 }).stock;
  const page = await openPosition(palace, { players: [{ hand }, { hand }], rules: { decks: 2 } }, PHONE);
  expect(await handOf(page)).toHaveLength(34);
  for (const card of await page.locator(".hand button").all()) await card.tap({ trial: true });
  expect(await overflowOf(page)).toBe(0);
});

test("Kings Corner is won by keyboard alone", async () => {
  const piles = { N: ["9S"], E: ["8H"], S: ["2C"], W: ["2S"] };
  const page = await openPosition(kingsCorner, { players: [{ hand: ["4D"] }, { hand: ["5C"] }], piles });
  await page.getByText(/^Your turn:/).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowRight", "Enter", "Escape");
  expect(await page.locator('[aria-pressed="true"]').count()).toBe(0);
  await press("Enter", "ArrowRight", "Enter");
  await page.getByLabel("N: nine of spades down to eight of hearts").waitFor();
  await press("Space", "ArrowRight", "Enter");
  await page.getByText("You won the deal").waitFor();
  // One Enter too many presses nothing.
  await press("Enter", "ArrowRight");
  expect(await page.locator(":focus").textContent()).toBe("Review my moves");
  await press("ArrowLeft", "ArrowLeft", "Enter");
  await page.getByText("Last deal").waitFor();
});

test.each([
  ['{"version":1,"set', "damaged"],
  ['{"version":4}', "newer version"],
])("the save %s gets a message, and stays until it is discarded", async (text, problem) => {
  const page = await openSave(text);
  expect(await page.getByRole("alert").textContent()).toContain(problem);
  expect(await saveIn(page)).toBe(text);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Discard the saved game and deal").click();
  expect(await handOf(page)).toHaveLength(3);
});

test("a ten is seen on the pile before the pile burns", async () => {
  const position = { players: [{ hand: ["TC", "4D"] }, { hand: ["5C"] }], pile: ["8D"] };
  const page = await openPosition(palace, position, { reducedMotion: "no-preference" });
  await button(page, "ten of clubs").waitFor();
  const counts = await page.evaluateHandle(() => {
    const pile = document.querySelector('[data-anchor="pile"]');
    const seen = [];
    new MutationObserver(() => seen.push(pile.querySelectorAll(".card").length)).observe(pile, {
      childList: true,
    });
    return seen;
  });
  await button(page, "ten of clubs").click();
  await expect.poll(() => counts.jsonValue()).toEqual([2, 0]);
});
