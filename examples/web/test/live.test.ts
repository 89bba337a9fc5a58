import { score } from "cardshed";
import { expect, test } from "vitest";
import { button, handOf, overflowOf, PHONE, playOut, useBrowser } from "./browser";
import { serverWith, visit } from "./client";
import { leaksIn } from "./leaks";
import { meet } from "./meeting";

const newPage = useBrowser();

function framesOf(page) {
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  return frames;
}

test.each(["Palace", "Kings Corner"])(
  "two browsers finish %s, and are sent no hidden card",
  async (title) => {
    const states = [];
    const url = await serverWith({ onTable: (_room, { table }) => (states[table.revision] = table.state) });
    const pages = [await newPage(), await newPage(PHONE)];
    const frames = pages.map(framesOf);
    const link = await meet(url, pages, title, { Players: "4" });
    const spectator = await visit(url, link.split("=")[1]);
    await pages[0].getByLabel("Bot for seat 3").selectOption("Greedy");
    await pages[0].getByLabel("Bot for seat 4").selectOption("Beginner");
    await button(pages[0], "Deal").click();
    await Promise.all(pages.map(playOut));

    const winner = ["Host", "Guest", "Wren", "Finch"][score(states.at(-1)).winners[0]];
    for (const [seat, page] of pages.entries()) {
      expect(await page.getByLabel("Result").textContent()).toContain(winner);
      expect(await overflowOf(page)).toBe(0);
      expect(frames[seat].length).toBeGreaterThanOrEqual(states.length);
      expect(leaksIn(frames[seat], seat, states)).toEqual([]);
    }
    expect(leaksIn(spectator.frames, null, states)).toEqual([]);
    // The same search does find cards when it is given the wrong seat's frames.
    expect(leaksIn(frames[0], 1, states)).not.toEqual([]);
  },
);

test("a seat survives a dropped connection and a reload, others watch, and names stay text", async () => {
  const name = "<img src=x><b>Guest";
  const [host, guest, watcher] = [await newPage(), await newPage(), await newPage()];
  const lines = [];
  let down = false;
  await guest.routeWebSocket(/socket/, (line) =>
    down ? line.close() : lines.push(line, line.connectToServer()),
  );
  const link = await meet(await serverWith(), [host, guest], "Kings Corner", { Players: "2" }, name);
  await button(host, "Deal").click();
  const hand = await handOf(guest);

  down = true;
  await Promise.all(lines.map((line) => line.close()));
  await guest.getByText("Reconnecting").waitFor();
  await host.getByLabel(name).getByText("away").first().waitFor();
  await button(host, "End turn").click();
  down = false;
  await guest.getByText(/^Your turn:/).waitFor();
  await guest.reload();
  expect(await handOf(guest)).toEqual(hand);
  await button(guest, "End turn").click();
  await host.getByRole("log").getByText(`${name} drew a card`).waitFor();
  expect(await host.locator("img").count()).toBe(0);

  await watcher.goto(link);
  await watcher.getByText("You are watching").waitFor();
  await button(host, "Seats").click();
  await host.getByText("1 watching").waitFor();
  expect(await watcher.locator('.fan [data-card="??"]').count()).toBe(16);
  await watcher.goto(`${link}0`);
  await watcher.getByText("no such room").waitFor();
});
