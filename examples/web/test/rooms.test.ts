import { legalMoves } from "cardshed";
import { expect, test } from "vitest";
import { creating, dial, endTurn, gather, serverWith, UNDO, visit } from "./client";

/** The server takes no seed, so this deals until Host has more to do than end the turn. */
async function dealWithAPlay(url) {
  const room = await gather(url, { house: { handSize: 13 } });
  await room.host.ask({ type: "deal" });
  return legalMoves(room.host.room.snapshot.view).length > 1 ? room : dealWithAPlay(url);
}

test("nobody moves for another seat, out of turn, or before the deal", async () => {
  const { host, guest, spectator } = await gather(await serverWith());
  expect(await host.ask(endTurn(0))).toBe("The game has not begun");
  await host.ask({ type: "deal" });
  expect(await guest.ask(endTurn(0))).toMatch(/not your seat/);
  expect(await guest.ask({ ...endTurn(0), seat: 0 })).toMatch(/not your seat/);
  expect(await guest.ask(endTurn(1))).toMatch(/not your turn/);
  expect(await spectator.ask(endTurn(0))).toMatch(/spectator/);
  expect(spectator.room.snapshot.moveCount).toBe(0);
  expect(await host.ask(endTurn(0))).toBeNull();
  expect(host.room.snapshot.view.turn).toBe(1);
});

test("only players arrange the room, and only free seats go to bots", async () => {
  const { host, guest, spectator } = await gather(await serverWith(), { players: 3 });
  const bot = (seat, name) => ({ type: "bot", seat, bot: name });
  expect(await spectator.ask(bot(2, "greedy"))).toMatch(/Only a player/);
  for (const seat of [1, 3, -1, 0.5]) expect(await host.ask(bot(seat, "greedy"))).toMatch(/not free/);
  for (const name of ["firebug", "constructor"]) expect(await host.ask(bot(2, name))).toBe("No such bot");
  expect(await guest.ask({ type: "sit", name: "Twice" })).toMatch(/seat already/);
  expect(await host.ask(bot(2, "greedy"))).toBeNull();
  expect(await spectator.ask({ type: "sit", name: "Late" })).toMatch(/taken/);
  expect(await spectator.ask({ type: "deal" })).toMatch(/Only a player/);
  expect(await guest.ask({ type: "deal" })).toBeNull();
  expect(await host.ask({ type: "lobby" })).toMatch(/not over/);
  for (const type of ["leave", "resign", "join", "nextDeal"])
    expect(await host.ask({ type: "move", move: { type } })).toMatch(/^Invalid/);
  expect(await host.ask(bot(2, null))).toMatch(/has begun/);
});

test("only its token brings a seat back, and its stand-in stays until it is sent away", async () => {
  const url = await serverWith();
  const { id, host, guest, spectator } = await gather(url);
  await host.ask({ type: "deal" });
  guest.socket.terminate();
  await expect.poll(() => host.room.seats[1].away).toBe(true);
  for (const token of [null, "", id]) expect((await visit(url, id, token)).room.seat).toBeNull();

  await host.ask({ type: "bot", seat: 1, bot: "expert" });
  await host.ask(endTurn(0));
  await expect
    .poll(() => legalMoves(host.room.snapshot.view).length > 0 || host.room.snapshot.match.over)
    .toBe(true);

  const back = await visit(url, id, guest.seated.token);
  expect(back.room.seat).toBe(1);
  expect(back.room.seats[1]).toEqual({ name: "Guest", person: true, bot: "expert", away: false });
  await back.ask({ type: "bot", seat: 1, bot: null });
  expect(back.room.seats[1].bot).toBeNull();
  expect([...host.frames, ...spectator.frames].join()).not.toContain(guest.seated.token);
});

test("a move is taken back only by its maker, and not once it has drawn a card", async () => {
  const { host, guest, spectator } = await dealWithAPlay(await serverWith());
  const { view } = host.room.snapshot;

  await host.ask({ type: "move", move: legalMoves(view).find(({ type }) => type !== "endTurn") });
  expect(host.room.snapshot.view).not.toEqual(view);
  expect(await guest.ask(UNDO)).toMatch(/no move to take back/);
  expect(await spectator.ask(UNDO)).toMatch(/spectator/);
  expect(await host.ask(UNDO)).toBeNull();
  expect(host.room.snapshot).toMatchObject({ view, events: [], canUndo: false });

  await host.ask(endTurn(0));
  expect(await host.ask(UNDO)).toMatch(/revealed a card/);
});

test("names are trimmed of controls, and must be short and not blank", async () => {
  const client = await dial(await serverWith());
  for (const blank of [" \n", "\u200B\u200B", "\u3164 \u2060", "\u2800", "\uFE0F\u0301"])
    expect(await client.ask(creating({}, blank))).toBe("Give a name");
  expect(await client.ask(creating({}, "x".repeat(21)))).toMatch(/at most 20/);
  await client.ask(creating({}, " Ho\u202Est\u0000"));
  expect(client.room.seats[0].name).toBe("Host");
});

test("a request that is sent twice counts once", async () => {
  const { host, guest } = await gather(await serverWith());
  await host.ask({ type: "deal" });
  const request = { ...endTurn(0), revision: host.room.snapshot.revision };
  await host.ask(request);
  await guest.ask(endTurn(1));
  expect(await host.ask(request)).toMatch(/moved on/);
});
