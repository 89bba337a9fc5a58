import { kingsCorner } from "cardshed";
import { expect, test } from "vitest";
import { toBoardGame } from "../src/adapter";
import { openMatch } from "../src/client";
import { LobbyClient } from "../src/framework";
import { dealt, served, tapped } from "./wire";

test("a player who leaves after the deal resigns, and nobody can take the seat", async () => {
  const { server, match, spectator, players, all } = await dealt(toBoardGame(kingsCorner), 3);
  const lobby = new LobbyClient({ server: server.url });
  const leave = (seat: number) => lobby.leaveMatch("kings-corner", match.matchID, match.tickets[seat]!);

  await leave(1);
  const { events } = await spectator.after(2);
  expect(events.map((event) => kingsCorner.formatEvent(event, ["a", "b", "c"]))).toEqual(["b resigned"]);
  for (const playerID of ["1", undefined])
    await expect(
      lobby.joinMatch("kings-corner", match.matchID, { playerID, playerName: "d" }),
    ).rejects.toThrow("409");
  await expect(leave(1)).rejects.toThrow("403");
  expect((await players[1]!.after(2)).view!.viewer).toBe(null);

  await leave(0);
  await all(3);
  expect(spectator.client.getState()!.ctx.gameover).toMatchObject({ winners: [2] });
  await leave(2);
  expect(server.db.listMatches()).toEqual([]);
});

test("a player who leaves before the deal cannot see or play the cards of the next", async () => {
  const adapted = toBoardGame(kingsCorner);
  const { url, db } = await served(adapted);
  const match = await openMatch(url, adapted, ["a", "b"]);
  const lobby = new LobbyClient({ server: url });
  const leaver = tapped(match, match.tickets[0]);
  await leaver.after(0);

  await lobby.leaveMatch("kings-corner", match.matchID, match.tickets[0]!);
  const joined = await lobby.joinMatch("kings-corner", match.matchID, { playerName: "c" });
  const next = tapped(match, { playerID: joined.playerID, credentials: joined.playerCredentials });
  await next.after(0);
  next.client.moves.deal!();
  expect((await next.after(1)).view!.viewer).toBe(0);
  expect((await leaver.after(1)).view!.viewer).toBe(null);

  leaver.client.moves.resign!();
  // Packets are handled in order, so this answer comes after the resignation has been dealt with.
  leaver.socket.emit("sync", match.matchID, null);
  await leaver.next("sync");
  expect(db.fetch(match.matchID, { state: true }).state._stateID).toBe(1);
});

test("a wrong ticket makes nobody leave", async () => {
  const { server, match, stored } = await dealt(toBoardGame(kingsCorner), 2);
  const wrong = { playerID: "0", credentials: match.tickets[1]!.credentials };
  const lobby = new LobbyClient({ server: server.url });
  await expect(lobby.leaveMatch("kings-corner", match.matchID, wrong)).rejects.toThrow("403");
  expect(stored()._stateID).toBe(1);
});
