import { kingsCorner, palace } from "cardshed";
import { expect, test } from "vitest";
import { button, doubleTap, handOf, logged } from "./browser";
import { filesIn, serverWith, temporaryFolder } from "./client";
import { ownMoves, saveIn, useSoloPages } from "./solo-pages";

const { newPage, openState, openPosition } = useSoloPages();
const piles = { N: ["9S"], E: ["9C"], S: ["2C"], W: ["2S"] };
const focusOf = (page) => page.locator(":focus").evaluate((it) => it.firstChild.ariaLabel ?? it.textContent);

test("a double tap on a ten does not play the card that it draws", async () => {
  const position = {
    players: [{ hand: ["TC"] }, { hand: ["5C"] }],
    stock: ["4D", "6D"],
    rules: { handSize: 1 },
  };
  const page = await openPosition(palace, position);
  await doubleTap(button(page, "ten of clubs"), () => button(page, "six of diamonds").waitFor());
  expect(await ownMoves(page)).toHaveLength(1);
});

test("a double tap on End turn passes one turn, and so does holding Enter", async () => {
  const position = {
    players: [{ hand: ["4D"] }, { hand: ["5C"] }],
    piles,
    stock: ["3C", "3D", "3H", "3S", "4C", "4S"],
  };
  const page = await openPosition(kingsCorner, position, { pace: 0 });
  const afterRound = (revision) => page.locator(`[data-revision="${revision}"]`).waitFor();
  await doubleTap(button(page, "End turn"), () => afterRound(2));
  expect(await ownMoves(page)).toHaveLength(1);
  await page.keyboard.down("Enter");
  await afterRound(4);
  await page.keyboard.down("Enter");
  expect(await ownMoves(page)).toHaveLength(2);
});

test("a double tap on Play again presses nothing in the new deal", async () => {
  const page = await openPosition(kingsCorner, { players: [{ hand: ["8D"] }, { hand: ["5C"] }], piles });
  await button(page, "eight of diamonds").click();
  await page.getByLabel("N: nine").click();
  await page.evaluate(() => {
    window.clicks = 0;
    document.body.addEventListener("click", () => window.clicks++);
  });
  await doubleTap(button(page, "Play again"), () => page.getByText("Last deal").waitFor());
  expect(await page.evaluate(() => window.clicks)).toBe(1);
});

test("a double tap on Make a room makes one", async () => {
  const roomsFolder = temporaryFolder();
  const page = await newPage();
  await page.goto(await serverWith({ roomsFolder }));
  await page.getByLabel("Your name").fill("Host");
  await doubleTap(button(page, "Make a room"));
  await page.getByLabel("Link to this room").waitFor();
  expect(filesIn(roomsFolder)).toHaveLength(1);
});

test("the focus goes to a play before End turn, the arrows reach Undo, and U undoes", async () => {
  const position = { players: [{ hand: ["4D", "8D"] }, { hand: ["5C"] }], piles, stock: ["3C", "3D", "3H"] };
  const page = await openPosition(kingsCorner, position, { pace: 0 });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByText(/^Your turn:/).waitFor();
  await press("ArrowRight");
  expect(await focusOf(page)).toBe("eight of diamonds");
  await press("ArrowRight");
  while ((await focusOf(page)) !== "End turn") await press("ArrowRight");
  await press("Enter");
  await page.locator('[data-revision="2"]').waitFor();
  await expect.poll(() => focusOf(page)).not.toBe("End turn");

  await button(page, "eight of diamonds").click();
  await page.getByLabel("N: nine").click();
  const visited = [];
  for (let i = 0; i < 8; i++) visited.push(await press("ArrowRight").then(() => focusOf(page)));
  expect(visited).toContain("Undo");
  await press("u");
  expect(await handOf(page)).toContain("8D");
});

test("an older tab does not overwrite the game, and can take it up again", async () => {
  const old = await openPosition(kingsCorner, { players: [{ hand: ["4D", "8D"] }, { hand: ["5C"] }], piles });
  const [newer, asleep] = [await old.context().newPage(), await old.context().newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const page of [newer, asleep]) await page.goto(old.url());
  await button(asleep, "End turn").waitFor();
  await button(newer, "eight of diamonds").click();
  await newer.getByLabel("N: nine").click();
  const save = await saveIn(newer);
  await expect.poll(() => saveIn(asleep)).toBe(save);
  await button(asleep, "End turn").click();
  for (const page of [asleep, old]) await page.getByText("another tab").waitFor();
  expect(await saveIn(asleep)).toBe(save);
  await button(old, "Carry on here").click();
  expect(await handOf(old)).toEqual(["4D"]);
});

test("a tab whose game was discarded says so", async () => {
  const old = await openPosition(kingsCorner, { players: [{ hand: ["4D"] }, { hand: ["5C"] }], piles });
  const menu = await old.context().newPage();
  await menu.goto(new URL(old.url()).origin);
  menu.once("dialog", (dialog) => dialog.accept());
  await button(menu, "Discard the saved game and deal").click();
  await old.getByText("This game was discarded in another tab").waitFor();
  await menu.close();
  await button(old, "Open the new game").click();
  await old.getByText("To swap, press").waitFor();
});

test("a pace that is changed in the menu holds for the saved game", async () => {
  const page = await openPosition(kingsCorner, {
    players: [{ hand: ["4D"] }, { hand: ["5C"] }],
    piles,
    turn: 1,
  });
  await page.getByRole("link", { name: "Menu" }).click();
  await page.getByLabel("Pace").selectOption("Instant");
  await page.getByRole("link", { name: "Back to your game" }).click();
  await page.getByText(/^Your turn:/).waitFor();
});

test("Undo and Hint say why they are off", async () => {
  const page = await openPosition(kingsCorner, {
    players: [{ hand: ["4D"] }, { hand: ["5C"] }],
    piles,
    turn: 1,
  });
  await button(page, "Hint").click();
  await page.getByText("You have no move just now").waitFor();
  await button(page, "Undo").click();
  await page
    .getByRole("alert")
    .getByText(/take.* back/)
    .waitFor();
});

test("a swap is explained, and outlasts a reload", async () => {
  const page = await openState(palace.deal({ players: 2, seed: 1 }));
  await page.getByText("To swap, press").waitFor();
  const dealt = await handOf(page);
  await page.locator(".up button").first().click();
  await page.locator(`.hand [data-card="${dealt[0]}"]`).click();
  const swapped = await handOf(page);
  expect(swapped).not.toContain(dealt[0]);
  await page.reload();
  expect(await handOf(page)).toEqual(swapped);
  await button(page, "Ready").click();
  await logged(page, /^You (?!to play)/);
  expect(await handOf(page)).toEqual(swapped);
});

test("when the page's worker fails, the page says who moved", async () => {
  const page = await openPosition(
    kingsCorner,
    { players: [{ hand: ["4D"] }, { hand: ["5C", "8H"] }], piles },
    { pace: 0 },
  );
  await page
    .context()
    .route(/worker/, (route) => route.fulfill({ contentType: "text/javascript", body: "(" }));
  page.removeAllListeners("pageerror");
  await button(page, "End turn").click();
  await logged(page, "did not answer in time");
  await page.getByText("Greedy moved for it").waitFor();
});
