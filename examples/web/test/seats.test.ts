import { legalMoves } from "cardshed";
import { expect, test } from "vitest";
import { linesOf } from "../src/table/log-lines";
import {
  caughtUp,
  creating,
  dial,
  endTurn,
  gather,
  serverProcess,
  serverWith,
  temporaryFolder,
  visit,
} from "./client";

const SPARE = ["", "", "", ""];
const people = ({ room }) => room.seats.map(({ name }) => name);

async function goAway(client, witness) {
  const { seat } = client.room;
  client.socket.terminate();
  await expect.poll(() => witness.room.seats[seat].away).toBe(true);
}

/** Has these players, who are all that have cards, make their first legal moves until the deal is over. */
async function finishDeal(...players) {
  for (await caughtUp(...players); !players[0].room.snapshot.result; await caughtUp(...players)) {
    const mover = players.find(({ room }) => legalMoves(room.snapshot.view).length > 0);
    await mover.ask({ type: "move", move: legalMoves(mover.room.snapshot.view)[0] });
  }
}

async function askForSeat(client, name) {
  expect(await client.ask({ type: "wait", name })).toBeNull();
  return client.room.waiting.find(({ you }) => you).id;
}

test("in the lobby a seat can be given up, or freed once its player is away", async () => {
  const { host, guest, spectator } = await gather(await serverWith());
  expect(await host.ask({ type: "free", seat: 1 })).toMatch(/not free/);
  expect(await spectator.ask({ type: "free", seat: 1 })).toMatch(/Only a player/);
  await guest.ask({ type: "free", seat: 1 });
  expect(guest.room.seat).toBeNull();
  expect(await spectator.ask({ type: "sit", name: "Late" })).toBeNull();
  expect(people(spectator)).toEqual(["Host", "Late"]);
  await goAway(spectator, host);
  await host.ask({ type: "free", seat: 1 });
  expect(people(host)).toEqual(["Host", ""]);
});

test("nobody is called You, and someone who comes back keeps the spelling of their name", async () => {
  const url = await serverWith();
  const { id, host, guest, spectator } = await gather(url, { players: 3 });
  await spectator.ask({ type: "sit", name: "you" });
  await host.ask({ type: "deal" });
  await goAway(guest, host);
  const to = await askForSeat(await visit(url, id), "GUEST");
  expect(await host.ask({ type: "give", seat: 1, to })).toBeNull();
  expect(people(host)).toEqual(["Host", "Guest", "you (2)"]);
  expect(host.room.snapshot.asides).toEqual([]);
});

test("a match gains no seat that the pack has no cards for", async () => {
  const { host } = await gather(await serverWith(), { game: "palace", players: 4 });
  await host.ask({ type: "deal", withBots: true });
  expect(await host.ask({ type: "addSeat" })).toBeNull();
  expect(await host.ask({ type: "addSeat" })).toMatch(/no room for another seat/);
});

test("two connections with one token share a seat", async () => {
  const url = await serverWith();
  const { id } = await gather(url, { players: 4 });
  const tabs = [await visit(url, id, "ab".repeat(18)), await visit(url, id, "ab".repeat(18))];
  await tabs[0].ask({ type: "sit", name: "One" });
  for (const type of ["sit", "wait"])
    expect(await tabs[1].ask({ type, name: "Two" })).toMatch(/seat already/);
  expect(tabs.map(({ room }) => room.seat)).toEqual([2, 2]);
});

test("a player hands an absent player's cards to a watcher, and the old token only watches", async () => {
  const url = await serverWith();
  const { id, host, guest, spectator } = await gather(url);
  await host.ask({ type: "deal" });
  const give = { type: "give", seat: 1, to: await askForSeat(spectator, "Guest's phone") };
  const { hand } = guest.room.snapshot.view;
  expect(await host.ask(give)).toMatch(/not free/);
  await goAway(guest, host);
  expect(await spectator.ask(give)).toMatch(/Only a player/);
  expect(await host.ask({ ...give, to: "nobody" })).toMatch(/not waiting/);
  expect(await host.ask(give)).toBeNull();
  await host.ask(endTurn(0));
  await expect.poll(() => spectator.room.snapshot.view.turn).toBe(1);
  expect(spectator.room).toMatchObject({
    waiting: [],
    snapshot: { names: ["Host", "Guest's phone", ...SPARE], view: { hand } },
  });
  expect((await visit(url, id, guest.seated.token)).room.seat).toBeNull();
});

test.each([
  [60_000, expect.stringMatching(/reconnecting/)],
  [0, null],
])("with every player away, a watcher takes a seat only after %i ms", async (desertedMs, refusal) => {
  const { host, guest, spectator } = await gather(await serverWith({ desertedMs }));
  await host.ask({ type: "deal" });
  for (const player of [host, guest]) await goAway(player, spectator);
  expect(await spectator.ask({ type: "give", seat: 0, to: await askForSeat(spectator, "Host") })).toEqual(
    refusal,
  );
});

test("between games the seats change hands, and the result keeps the names that played", async () => {
  const { host, guest, spectator } = await gather(await serverWith());
  await host.ask({ type: "deal" });
  await finishDeal(host, guest);
  await guest.ask({ type: "free", seat: 1 });
  expect(await host.ask({ type: "deal" })).toMatch(/players/);
  for (const bot of ["greedy", null]) expect(await host.ask({ type: "bot", seat: 1, bot })).toBeNull();
  await spectator.ask({ type: "sit", name: "Late" });
  expect(await spectator.ask({ type: "deal" })).toBeNull();
  const { names, previous } = spectator.room.snapshot;
  expect(names).toEqual(["Host", "Late", ...SPARE]);
  expect(previous.rows.map(({ name }) => name).sort()).toEqual(["Guest", "Host"]);
});

test.each(["palace", "kings-corner"])(
  "in %s, whoever leaves or is removed resigns, and the rest play on",
  async (game) => {
    const url = await serverWith();
    const { id, host, guest, spectator } = await gather(url, { game, players: 3 });
    await spectator.ask({ type: "sit", name: "Third" });
    await host.ask({ type: "deal" });
    expect(await spectator.ask({ type: "free", seat: 2 })).toBeNull();
    expect(spectator.room).toMatchObject({ seat: null, snapshot: { playing: [0, 1], result: null } });

    const late = await visit(url, id);
    await late.ask({ type: "sit", name: "Late" });
    // One deck is enough for five players of Palace.
    const spare = game === "palace" ? ["", ""] : ["", "", ""];
    expect(late.room).toMatchObject({ seat: 2, snapshot: { names: ["Host", "Guest", "Late", ...spare] } });
    expect(await late.ask({ type: "free", seat: 2 })).toBeNull();

    await goAway(guest, host);
    await host.ask({ type: "free", seat: 1 });
    expect(host.room.snapshot.result.rows).toMatchObject([
      { name: "Host", makeUp: "the others resigned" },
      { name: "Guest", makeUp: "resigned" },
      { name: "Third", makeUp: "resigned" },
    ]);
  },
);

test("a newcomer cannot decide about the seat of someone who has only just gone", async () => {
  const url = await serverWith({ botPaceMs: 600_000 });
  const host = await dial(url);
  await host.ask(creating({ players: 3 }));
  await host.ask({ type: "bot", seat: 1, bot: "greedy" });
  const [newcomer, friend] = [await visit(url, host.seated.room), await visit(url, host.seated.room)];
  await goAway(host, newcomer);
  const own = await askForSeat(newcomer, "New");
  expect(await newcomer.ask({ type: "give", seat: 1, to: own })).toMatch(/reconnecting/);
  expect(await newcomer.ask({ type: "sit", name: "New" })).toBeNull();
  const to = await askForSeat(friend, "Friend");
  for (const request of [{ type: "free" }, { type: "give", to }, { type: "bot", bot: "greedy" }])
    expect(await newcomer.ask({ ...request, seat: 0 })).toMatch(/reconnecting/);
  expect(people(newcomer)).toEqual(["Host", "Wren", "New"]);
});

test("a player who keeps the others waiting can be given a stand-in, but not be resigned", async () => {
  const { host, guest } = await gather(await serverWith({ idleMs: 300, botPaceMs: 600_000 }));
  const standIn = { type: "bot", seat: 0, bot: "greedy" };
  expect(await guest.ask(standIn)).toMatch(/not free/);
  await host.ask({ type: "deal" });
  await expect.poll(() => guest.room.idle).toEqual([0]);
  expect(await guest.ask({ type: "free", seat: 0 })).toMatch(/not free/);
  expect(await host.ask({ ...standIn, seat: 1 })).toMatch(/not free/);
  expect(await guest.ask(standIn)).toBeNull();
  expect(guest.room.seats[0].bot).toBe("greedy");
  expect(await host.ask(endTurn(0))).toBeNull();
  expect(host.room.idle).not.toContain(0);
  expect(host.room.seats[0].bot).toBeNull();
});

test("a player moves their own seat to another device, and the first is told", async () => {
  const { host, guest, spectator } = await gather(await serverWith());
  await host.ask({ type: "deal" });
  const { hand } = host.room.snapshot.view;
  expect(await host.ask({ type: "give", seat: 0, to: await askForSeat(spectator, "Host") })).toBeNull();
  expect(host.room).toMatchObject({ seat: null, lostSeat: "You gave your seat to Host." });
  await expect
    .poll(() => spectator.room)
    .toMatchObject({ seat: 0, snapshot: { names: ["Host", "Guest", ...SPARE], view: { hand } } });
  expect(guest.room.lostSeat).toBeNull();
});

test("a request for a seat, and why one was lost, outlast a reload and a restart", async () => {
  const folder = temporaryFolder();
  const first = await serverProcess(folder);
  const { id, host, guest } = await gather(first.url);
  const token = "cd".repeat(18);
  const asker = await visit(first.url, id, token);
  const request = await askForSeat(asker, "Late");
  asker.socket.terminate();
  await expect.poll(() => host.room.waiting).toEqual([]);
  await goAway(guest, host);
  await host.ask({ type: "free", seat: 1 });
  await first.kill();

  const { url } = await serverProcess(folder);
  expect((await visit(url, id, token)).room.waiting).toEqual([{ id: request, name: "Late", you: true }]);
  expect((await visit(url, id, guest.seated.token)).room.lostSeat).toMatch(/^Host freed your seat/);
});

test("no two at a table have names that read alike", async () => {
  const url = await serverWith({ botPaceMs: 600_000 });
  const { id, host, spectator } = await gather(url, { players: 5 });
  expect(await spectator.ask({ type: "sit", name: "ho\u200Bst" })).toMatch(/has a seat already/);
  await host.ask({ type: "bot", seat: 4, bot: "greedy" });
  for (const name of ["wren", "Finch"]) await (await visit(url, id)).ask({ type: "sit", name });
  await host.ask({ type: "deal" });
  const names = ["Host", "Guest", "wren (2)", "Finch", "Wren", ""];
  expect(host.room.snapshot.names).toEqual(names);
  await host.ask({ type: "give", seat: 0, to: await askForSeat(spectator, "Guest") });
  expect(host.room.snapshot.names).toEqual(names.with(0, "Guest (2)"));
});

test("a bot keeps its name when its character is changed, and when other seats change hands", async () => {
  const { host, guest, spectator } = await gather(await serverWith({ botPaceMs: 600_000 }), { players: 5 });
  for (const seat of [3, 2, 4]) await host.ask({ type: "bot", seat, bot: "greedy" });
  await host.ask({ type: "bot", seat: 2, bot: "expert" });
  await host.ask({ type: "deal" });
  await host.ask({ type: "give", seat: 3, to: await askForSeat(spectator, "Late") });
  await guest.ask({ type: "free", seat: 1 });
  await host.ask({ type: "bot", seat: 1, bot: "greedy" });
  expect(host.room.snapshot.names).toEqual(["Host", "Wren", "Finch", "Late", "Lark", ""]);
});

test("when two players deal at once, neither is refused and there is one deal", async () => {
  const { host, guest } = await gather(await serverWith());
  const deal = { type: "deal" };
  expect(await Promise.all([host.ask(deal), guest.ask(deal)])).toEqual([null, null]);
  expect(guest.room.snapshot.revision).toBe(1);
});

test("after a hand-over the log credits each move to whoever made it, also after a restart", async () => {
  const roomsFolder = temporaryFolder();
  const { id, host, guest, spectator } = await gather(await serverWith({ roomsFolder }));
  await host.ask({ type: "deal" });
  await host.ask(endTurn(0));
  await host.ask({ type: "give", seat: 0, to: await askForSeat(spectator, "Late") });
  await guest.ask(endTurn(1));
  await spectator.ask(endTurn(0));
  for (const { room } of [spectator, await visit(await serverWith({ roomsFolder }), id)]) {
    const said = linesOf(room.snapshot).flatMap(
      ({ text }) => text.match(/^\w+ (drew|took over.*)/)?.[0] ?? [],
    );
    expect(said).toEqual(["Host drew", "Late took over from Host", "Guest drew", "Late drew"]);
  }
});

test.each([
  [false, ["Host", "Guest", "Third", "", "", ""], [2, 3, 4, 5]],
  [true, ["Host", "Guest", "Wren", "Finch", "", ""], [4, 5]],
])("a match goes on after a player has left, with bots: %s", async (withBots, names, emptySeats) => {
  const url = await serverWith({ botPaceMs: 600_000 });
  const { host, guest, spectator } = await gather(url, { players: 4, length: { deals: 3 } });
  await spectator.ask({ type: "sit", name: "Third" });
  await host.ask({ type: "deal" });
  await spectator.ask({ type: "free", seat: 2 });
  await finishDeal(host, guest);
  const totals = host.room.snapshot.match.totals.slice(0, 2);
  expect(await host.ask({ type: "deal", withBots })).toBeNull();
  expect(host.room.snapshot).toMatchObject({ names, emptySeats, result: null, match: { played: 1 } });
  expect(host.room.snapshot.match.totals.slice(0, 2)).toEqual(totals);
});

test("a deal that is refused changes no seat", async () => {
  const { host } = await gather(await serverWith(), { players: 4, variants: { partnerships: true } });
  await host.ask({ type: "change", change: { players: 5 } });
  expect(await host.ask({ type: "deal", withBots: true })).toMatch(/even number/);
  expect(await host.ask({ type: "change", change: { players: 2 } })).toBeNull();
  expect(people(host)).toEqual(["Host", "Guest"]);
});

test("a player who left and comes back has their own seat and name again", async () => {
  const { host, guest, spectator } = await gather(await serverWith(), { players: 4, length: { deals: 3 } });
  await spectator.ask({ type: "sit", name: "Third" });
  await host.ask({ type: "deal" });
  await guest.ask({ type: "free", seat: 1 });
  await spectator.ask({ type: "free", seat: 2 });
  await spectator.ask({ type: "sit", name: "Third" });
  expect(people(spectator)).toEqual(["Host", "", "Third", ""]);
});
