import { execFile, spawn } from "node:child_process";
import { on } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { kingsCorner, palace } from "cardshed";
import { palaceBots } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { toBoardGame } from "../src/adapter";
import { openMatch } from "../src/client";
import { playOut } from "../src/demo";
import { LobbyClient } from "../src/framework";
import { serve } from "../src/server";
import { dealt, served, tapped } from "./wire";

describe("the server", () => {
  test("is bound to 127.0.0.1 alone", async () => {
    const { address } = await served(toBoardGame(palace));
    expect(address).toMatchObject({ address: "127.0.0.1", family: "IPv4" });
  });

  test("rejects if its port is taken", async () => {
    const { address } = await served(toBoardGame(palace));
    await expect(serve([], address.port)).rejects.toMatchObject({ code: "EADDRINUSE" });
  });

  test("refuses the framework's file store, which can lose moves", async () => {
    vi.stubEnv("FLATFILE_DIR", "matches");
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(serve([])).rejects.toThrow("Unset FLATFILE_DIR");
  });

  test.each([
    [6, undefined, /Decks/],
    [2, { dekcs: 2 }, /dekcs/],
    [2, "jokers", /must be an object/],
    [2, { variants: { rusn: true } }, /variants\.rusn/],
    [2, { variants: { runs: { shortest: 9 } } }, /variants\.runs\.shortest/],
    [2, { variants: ["runs"] }, /variants.* must be an object/],
    [2, { variants: { attack: true } }, /no jokers/],
    [2, { rules: {}, varaints: { runs: true } }, /varaints/],
  ])("refuses a table of %i with the setupData %j", async (seats, rules, reason) => {
    const adapted = toBoardGame(palace);
    const { url } = await served(adapted);
    const created = new LobbyClient({ server: url }).createMatch("palace", {
      numPlayers: seats,
      setupData: rules,
    });
    await expect(created).rejects.toMatchObject({ details: expect.stringMatching(reason) });
  });

  test("refuses rules that do not suit a variant that the game already has", () => {
    const { validateSetupData } = toBoardGame(gameWith(palace, { attack: true }));
    expect(validateSetupData!({}, 2)).toMatch(/jokers/);
    expect(validateSetupData!({ jokers: 2 }, 2)).toBeUndefined();
  });

  test("shows nothing to a client that took a seat before the lobby gave it out", async () => {
    const adapted = toBoardGame(palace);
    const { url } = await served(adapted);
    const { matchID } = await new LobbyClient({ server: url }).createMatch("palace", { numPlayers: 2 });
    const early = tapped({ url, adapted, matchID }, { playerID: "0", credentials: "" });
    await early.next("connect");
    // Packets are handled in order, so this answer comes after any to the first request.
    const other = await openMatch(url, adapted, ["a", "b"]);
    early.socket.emit("sync", other.matchID, null);
    await expect.poll(() => early.packets.at(-1)?.[1], { timeout: 20_000 }).toBe(other.matchID);
    expect(early.packets.filter(([, id]) => id === matchID)).toEqual([]);
  });
});

describe("a match", () => {
  test("is dealt afresh each time, whatever the framework's seed", async () => {
    const deal = async () => (await dealt({ ...toBoardGame(palace), seed: 1 }, 2)).truth();
    expect((await deal()).stock).not.toEqual((await deal()).stock);
  });

  test.each([
    [{ jokers: 2 }, []],
    [{ rules: { jokers: 2 } }, []],
    [{ rules: { jokers: 2 }, variants: { attack: true, runs: false } }, ["attack"]],
  ] as const)("is dealt by the setupData %j", async (setupData, variants) => {
    const { truth } = await dealt(toBoardGame(palace), 2, setupData);
    expect(truth()).toMatchObject({ rules: { jokers: 2 }, variants });
  });

  test("lets a player resign out of turn, once, and ends when one is left", async () => {
    const { players, spectator, all, stored } = await dealt(toBoardGame(kingsCorner), 3);
    players[2]!.client.moves.resign!(0);
    const { events } = (await all(2))[3]!;
    expect(events.map((event) => kingsCorner.formatEvent(event, ["a", "b", "c"]))).toEqual(["c resigned"]);
    players[2]!.client.moves.resign!();
    await players[2]!.next("update");
    expect(stored()).toMatchObject({ _stateID: 2 });
    players[0]!.client.moves.resign!();
    await all(3);
    expect(spectator.client.getState()!.ctx.gameover).toMatchObject({ winners: [1] });
  });

  test("lets everyone arrange at once", async () => {
    const { players, all, truth } = await dealt(toBoardGame(palace), 4);
    const tables = await all(1);
    for (const [seat, { client }] of players.entries())
      client.moves.move!(palace.legalMoves(tables[seat]!.view!)[0]);
    await all(5);
    expect(truth().phase).toBe("play");
  });

  test("takes a move from a bot that jumps in", async () => {
    const position = palace.fromPosition({
      rules: { jumpIn: true },
      players: [{ hand: ["KD"] }, { hand: ["9C"] }, { hand: ["5S"] }],
      pile: ["5C", "5D", "5H"],
    });
    const { players } = await dealt(toBoardGame({ ...palace, deal: () => position }), 3);
    const bots = players.map(() => palaceBots.greedy);
    expect(palace.toAct(position)).toEqual([0]);
    expect(await playOut(palace, bots, players, 1, async () => {})).toMatchObject({ winners: [2] });
  });

  test("refuses a jump that arrives late, though it is now legal as an ordinary move", async () => {
    const position = palace.fromPosition({
      rules: { jumpIn: true },
      players: [{ hand: ["3D", "3C"] }, { hand: ["4S", "9C"] }],
      pile: ["4C", "4D", "4H"],
    });
    const { players, match, all, truth } = await dealt(toBoardGame({ ...palace, deal: () => position }), 2);
    const jump = { type: "play", player: 1, cards: ["4S"] } as const;
    expect(palace.legalMoves(palace.viewFor(position, 1))).toContainEqual(jump);
    players[0]!.client.moves.move!({ type: "pickUp", player: 0 });
    await all(2);
    const before = truth();

    // What seat 1's client sends if it has not yet heard of that move.
    const payload = { type: "move", args: [jump], ...match.tickets[1] };
    players[1]!.socket.emit("update", { type: "MAKE_MOVE", payload }, 1, match.matchID, "1");
    await players[1]!.next("update");
    expect(truth()).toEqual(before);

    players[1]!.client.moves.move!(jump);
    await all(3);
    expect(truth().pile).toEqual(["4S"]);
  });

  type Player = Awaited<ReturnType<typeof dealt>>["players"][number];
  const endTurn = (player: number) => ({ type: "endTurn", player });
  const inTheNameOf = (playerID: string, { client, socket }: Player) => {
    const payload = { type: "move", args: [endTurn(0)], playerID, credentials: client.credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, 1, client.matchID, client.playerID);
  };

  const moveNamed = (type: unknown, { client, socket }: Player, args: unknown[] = []) => {
    const payload = { type, args, playerID: client.playerID, credentials: client.credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, 1, client.matchID, client.playerID);
  };

  // An error that the server does not catch fails the whole run.
  test.each<[string, (player: Player) => void]>([
    ["a second deal", ({ client }) => client.moves.deal!()],
    ["a move out of turn", ({ client }) => client.moves.move!(endTurn(1))],
    ["another seat's move", ({ client }) => client.moves.move!(endTurn(0))],
    ["an action in another seat's name", (player) => inTheNameOf("0", player)],
    ["something that is no move", ({ client }) => client.moves.move!("endTurn")],
    ["the framework's endGame", ({ client }) => client.events.endGame!()],
    ["a table's request to leave", ({ client }) => client.moves.move!({ type: "leave" })],
    ["undo", ({ client }) => client.undo()],
    [
      "a move named after a member of every object",
      (player) => {
        for (const name of Object.getOwnPropertyNames(Object.prototype)) moveNamed(name, player);
      },
    ],
    ["such a name in a list", (player) => moveNamed(["toString"], player)],
    ["an event named error", ({ socket }) => socket.emit("error", "oops")],
    ["an event with no name", ({ socket }) => socket.io.engine.write('2/kings-corner,[{"toString":1}]')],
    ["a server's kind of packet", ({ socket }) => socket.io.engine.write('4/kings-corner,{"toString":1}')],
    [
      "a chat message nested too deep to pass on",
      ({ socket, client: { matchID, credentials } }) => {
        const message = `{"sender":"1","payload":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
        socket.io.engine.write(`2/kings-corner,["chat","${matchID}",${message},"${credentials}"]`);
      },
    ],
    ["arguments that the framework cannot log", (player) => moveNamed("move", player, [{ toString: 1 }])],
  ])("is not changed by %s", async (_, send) => {
    const { players, stored } = await dealt(toBoardGame(kingsCorner), 2);
    const { G, ctx } = stored();
    const waiting = players[1]!;
    send(waiting);
    // Updates are handled in order, so once this one is refused, the first has been dealt with.
    waiting.client.moves.move!(null);
    await waiting.next("update");
    expect(stored()).toMatchObject({ G, _stateID: 1 });
    expect(stored().ctx).toEqual(ctx);
  });
});

describe("the program", () => {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const MAIN = ["--import=tsx", "src/main.ts"];
  const start = (...args: string[]) => promisify(execFile)(process.execPath, [...MAIN, ...args], { cwd });

  test("plays both games and exits", async () => {
    const { stdout, stderr } = await start();
    expect(stdout).toMatch(/== palace[\s\S]*Won by[\s\S]*== kings-corner[\s\S]*Won by/);
    expect(stderr).toBe("");
  });

  test("stays up with --serve", async () => {
    const child = spawn(process.execPath, [...MAIN, "--serve", "--port=0"], { cwd });
    onTestFinished(() => void child.kill());
    let url: string | undefined;
    for await (const [text] of on(child.stdout, "data")) {
      url = String(text).match(/http:\S+games/)?.[0];
      if (url) break;
    }
    expect(await (await fetch(url!)).json()).toEqual(["palace", "kings-corner"]);
    expect(await (await fetch(new URL("/", url))).text()).toContain("<title>");
  });

  test("explains a bad flag", async () => {
    await expect(start("--port=x")).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--port must"),
    });
  });
});
