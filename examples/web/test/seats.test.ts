import { legalMoves } from "cardshed";
import { expect, test } from "vitest";
import { endTurn, gather, serverWith, visit } from "./client";

const people = ({ room }) => room.seats.map(({ person }) => person);

async function goAway(client, witness) {
  const { seat } = client.room;
  client.socket.terminate();
  await expect.poll(() => witness.room.seats[seat].away).toBe(true);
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
  expect(people(host)).toEqual(["Host", null]);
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
    snapshot: { names: ["Host", "Guest's phone"], view: { hand } },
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
  while (!host.room.snapshot.result) {
    const mover = [host, guest][host.room.snapshot.view.turn];
    await mover.ask({ type: "move", move: legalMoves(mover.room.snapshot.view)[0] });
    await expect
      .poll(() => host.room.snapshot.revision - guest.room.snapshot.revision, { interval: 1 })
      .toBe(0);
  }
  await guest.ask({ type: "free", seat: 1 });
  expect(await host.ask({ type: "deal" })).toMatch(/empty seats/);
  for (const bot of ["greedy", null]) expect(await host.ask({ type: "bot", seat: 1, bot })).toBeNull();
  await spectator.ask({ type: "sit", name: "Late" });
  expect(await spectator.ask({ type: "deal" })).toBeNull();
  const { names, previous } = spectator.room.snapshot;
  expect(names).toEqual(["Host", "Late"]);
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
    expect(late.room).toMatchObject({ seat: 2, snapshot: { names: ["Host", "Guest", "Third"] } });
    expect(await late.ask({ type: "free", seat: 2 })).toBeNull();

    await goAway(guest, host);
    await host.ask({ type: "free", seat: 1 });
    expect(host.room.snapshot.result.rows).toMatchObject([
      { name: "Host" },
      { name: "Guest", makeUp: "resigned" },
      { name: "Third", makeUp: "resigned" },
    ]);
  },
);
