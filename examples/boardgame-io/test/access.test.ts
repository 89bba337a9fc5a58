import { once } from "node:events";
import { get } from "node:http";
import { kingsCorner, palace } from "cardshed";
import { describe, expect, onTestFinished, test } from "vitest";
import { toBoardGame } from "../src/adapter";
import { openMatch } from "../src/client";
import { LobbyClient } from "../src/framework";
import { serve } from "../src/server";
import { dealt, served, tapped } from "./wire";

const WEBSOCKET = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": Buffer.alloc(16).toString("base64"),
};

/** Whether the server takes a request up. */
function accepts(url: string, headers: Record<string, string>) {
  return new Promise<boolean>((resolve, reject) => {
    const request = get(url, { headers, agent: false }).on("error", reject);
    request.on("response", (response) => resolve(response.resume().statusCode === 200));
    request.on("upgrade", (_, socket) => resolve(Boolean(socket.destroy())));
  });
}

describe("origins", () => {
  test.each([
    [undefined, true],
    ["http://localhost:5173", true],
    ["http://elsewhere.test", false],
    ["http://localhost.elsewhere.test", false],
    ["null", false],
  ])("%s is let in: %s", async (origin, allowed) => {
    const { url } = await served(toBoardGame(palace));
    const headers: Record<string, string> = origin ? { origin } : {};
    expect({
      lobby: await accepts(`${url}/games`, headers),
      polling: await accepts(`${url}/socket.io/?EIO=4&transport=polling`, headers),
      websocket: await accepts(`${url}/socket.io/?EIO=4&transport=websocket`, { ...headers, ...WEBSOCKET }),
    }).toEqual({ lobby: allowed, polling: allowed, websocket: allowed });
  });

  test("an allowed page can read what it polls for", async () => {
    const { url } = await served(toBoardGame(palace));
    const origin = "http://localhost:5173";
    const request = get(`${url}/socket.io/?EIO=4&transport=polling`, { headers: { origin }, agent: false });
    const [response] = await once(request, "response");
    expect(response.resume().headers["access-control-allow-origin"]).toBe(origin);
  });

  test("a script tag, which names no origin, is refused", async () => {
    const { url } = await served(toBoardGame(palace));
    expect(await accepts(`${url}/socket.io/?EIO=4&transport=polling&j=0`, {})).toBe(false);
  });
});

describe("a socket", () => {
  test("cannot create a match, or reach one of another game", async () => {
    const adapted = toBoardGame(palace);
    const other = toBoardGame(kingsCorner);
    const { url, db, close } = await serve([adapted, other]);
    onTestFinished(close);
    const own = await openMatch(url, adapted, ["a", "b"]);
    const foreign = await openMatch(url, other, ["a", "b"]);
    const { socket, next, packets } = tapped({ url, adapted, matchID: "unknown" });
    await next("connect");
    for (const id of [null, 7, [own.matchID], foreign.matchID, own.matchID]) socket.emit("sync", id, null);
    await next("sync");
    expect(packets.map(([, id]) => id)).toEqual([own.matchID]);
    expect(db.listMatches()).toEqual([own.matchID, foreign.matchID]);
  });

  test("cannot join the namespace that has no guard", async () => {
    const { spectator } = await dealt(toBoardGame(palace), 2);
    const main = spectator.socket.io.socket("/");
    const outcome = await new Promise((resolve) => {
      for (const event of ["connect", "connect_error"]) main.once(event, () => resolve(event));
    });
    main.close();
    expect(outcome).toBe("connect_error");
  });

  test("can chat", async () => {
    const { players, spectator } = await dealt(toBoardGame(palace), 2);
    players[1]!.client.sendChatMessage("hello");
    await spectator.next("chat");
    expect(spectator.client.chatMessages).toMatchObject([{ sender: "1", payload: "hello" }]);
  });
});

test("the lobby gives out seats by number only", async () => {
  const { url } = await served(toBoardGame(palace));
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch("palace", { numPlayers: 2 });
  const join = (playerID: string) => lobby.joinMatch("palace", matchID, { playerID, playerName: "a" });
  await expect(join("__proto__")).rejects.toMatchObject({ details: "playerID must be a seat's number" });
  expect({}).not.toHaveProperty("credentials");
  expect(await join("1")).toMatchObject({ playerID: "1" });
});
