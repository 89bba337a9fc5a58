import { kingsCorner, palace } from "cardshed";
import { describeVariants, gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { button, fillMenu, fillRules, handOf, inSight, logged, PHONE } from "./browser";
import { creating, dial, gather, serverWith, temporaryFolder, visit } from "./client";
import { meet } from "./meeting";
import { useSoloPages } from "./solo-pages";

const { newPage, openPosition } = useSoloPages();

test("the menu offers every variant with its settings, says what clashes, and deals what was chosen", async () => {
  const page = await newPage();
  await page.goto(await serverWith());
  for (const [title, game] of [
    ["Kings Corner", kingsCorner],
    ["Palace", palace],
  ]) {
    await fillMenu(page, title, {});
    const offered = await page
      .locator("fieldset[aria-label]")
      .evaluateAll((all) => all.map((it) => it.ariaLabel));
    expect(offered.sort()).toEqual(
      describeVariants(game)
        .map(({ label }) => label)
        .sort(),
    );
  }
  await fillRules(page, { "Attack card": true, Victim: "A chosen player", "Declared card": true });
  expect(await page.getByRole("alert").textContent()).toMatch(/cannot both/);
  await page.getByRole("group", { name: "Declared card" }).getByRole("combobox").selectOption("8");
  await fillRules(page, { Jokers: "0" });
  expect(await page.getByRole("alert").textContent()).toMatch(/no jokers/);
  expect(await button(page, "Deal").isDisabled()).toBe(true);
  await fillRules(page, { Jokers: "2" });
  await button(page, "Deal").click();
  await page.reload();
  await button(page, "Rules").click();
  await page.getByText("makes a player of your choice take the pile").waitFor();
});

test("a choice is asked in words, blocks the hand, and can be called off", async () => {
  const players = [{ hand: ["9H", "4D"] }, { hand: ["5C"] }, { hand: ["6C", "7C"] }];
  const page = await openPosition(gameWith(palace, { swapHands: true }), { players }, PHONE);
  await button(page, "nine of hearts").tap();
  const { x, y } = await page.locator('.hand [data-card="4D"]').boundingBox();
  await page.touchscreen.tap(x + 10, y + 10);
  await page.keyboard.press("h");
  expect(await handOf(page)).toEqual(["4D", "9H"]);
  await button(page, "Cancel").press("Enter");
  await page.keyboard.press("h");
  await page.getByText(/^Hint: Play/).waitFor();
  await button(page, "nine of hearts").press("Space");
  const question = page.getByRole("dialog", { name: /\?$/ });
  expect(await inSight(question)).toBe(true);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await logged(page, /Finch swapped hands/);
  await page.reload();
  expect(await handOf(page)).toEqual(["6C", "7C"]);
});

test("a guest changes the house rules in the lobby, and the host sees them", async () => {
  const [host, guest] = [await newPage(), await newPage(PHONE)];
  await meet(await serverWith(), [host, guest], "Kings Corner", { Players: "2" });
  await fillRules(guest, { Partnerships: true });
  await guest.getByRole("alert").getByText("even number of players").waitFor();
  expect(await button(guest, "Deal").count()).toBe(0);
  await guest.getByRole("checkbox", { name: "Partnerships" }).uncheck();
  await fillRules(guest, { "Wild card": true, Card: "Queen" });
  await host.getByRole("region", { name: "Rules" }).getByText(/queen/i).waitFor();
});

test("only a player changes the rules, only before the deal, and faulty rules are not dealt", async () => {
  const roomsFolder = temporaryFolder();
  const { id, host, spectator } = await gather(await serverWith({ roomsFolder }));
  const change = (variants) => ({ type: "change", change: { variants } });
  expect(await spectator.ask(change({ chips: true }))).toMatch(/Only a player/);
  expect(await host.ask(change({ chips: true }))).toBeNull();
  for (const [name, fault] of [
    ["partnerships", /even number/],
    ["nonsense", /nonsense/],
  ]) {
    await host.ask(change({ [name]: true }));
    expect(await host.ask({ type: "deal" })).toMatch(fault);
    await host.ask(change({ [name]: false }));
  }
  await host.ask(change({ ["a".repeat(3000)]: false }));
  expect(await host.ask(change({ ["b".repeat(3000)]: false }))).toMatch(/too long/);
  await host.ask({ type: "deal" });
  expect(await host.ask(change({}))).toMatch(/has begun/);
  const { room } = await visit(await serverWith({ roomsFolder }), id);
  expect(room.snapshot.view.variants).toEqual(["chips"]);
});

test("a bot's thread plays under a room's variants", async () => {
  const host = await dial(await serverWith({ botDeadlineMs: 60_000 }));
  await host.ask(creating({ game: "palace", variants: { runs: true, swapHands: true } }));
  await host.ask({ type: "deal", withBots: true });
  await expect.poll(() => host.room.snapshot.moveCount).toBe(1);
  expect(host.room.snapshot.asides).toEqual([]);
});

test("a run is picked in any order, and glows as a play only once it is whole", async () => {
  const players = [{ hand: ["5H", "6H", "7H", "KC"] }, { hand: ["9C"] }];
  const page = await openPosition(gameWith(palace, { runs: true }), { players });
  for (const name of ["seven of hearts", "five of hearts"]) await button(page, name).click();
  expect(await button(page, "Play 2 cards").getAttribute("data-legal")).toBe("false");
  for (const name of ["six of hearts", "Play 3 cards"]) await button(page, name).click();
  expect(await handOf(page)).toEqual(["KC"]);
});
