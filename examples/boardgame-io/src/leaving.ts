import type { Game as BoardGame, Server, StorageAPI } from "boardgame.io";
import { Master, ServerTransport } from "./framework";

/** The framework's transport, with the steps that its lobby leaves out when a player leaves a match. */
export class TransportWithLeaving extends ServerTransport {
  /**
   * Call this once the lobby has freed the seat of `leaver`. Their open connections become spectators, since they
   * would otherwise show the cards of whoever takes the seat. If the cards have been dealt, the leaver also resigns,
   * and the seat stays closed so that nobody can join it and see them.
   */
  async afterLeave(
    game: BoardGame,
    db: StorageAPI.Sync,
    matchID: string,
    leaver: Server.PlayerMetadata,
  ): Promise<void> {
    const playerID = String(leaver.id);
    for (const client of this.clientInfo.values())
      if (client.matchID === matchID && String(client.playerID) === playerID)
        Object.assign(client, { playerID: null });

    const { metadata, state } = db.fetch(matchID, { metadata: true, state: true });
    // The lobby deletes a match when no seat has a name, but here a closed seat keeps its name.
    if (!Object.values(metadata?.players ?? {}).some(({ credentials }) => credentials))
      return db.wipe(matchID);
    if (!state.G.table) return;

    // The lobby gives out only seats that have no name, so `data` tells pages that this one's player has left.
    const closed = { id: leaver.id, name: leaver.name, isConnected: false, data: { left: true } };
    db.setMetadata(matchID, { ...metadata, players: { ...metadata.players, [playerID]: closed } });

    if (state.ctx.gameover !== undefined) return;
    const master = new Master(game, db, {
      send: (): void => {},
      sendAll: (payload): void => this.pubSub.publish(`MATCH-${matchID}`, payload),
    });
    const payload = { type: "resign", args: [], playerID, credentials: "" };
    await master.onUpdate({ type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
  }
}
