import type { GameTypes } from "cardshed";
import type { Adapted, TableView } from "./adapter";
import { Client, LobbyClient, SocketIO } from "./framework";
import type { SetupData } from "./setup";

/** A match on a server. */
export interface MatchRef<G extends GameTypes> {
  readonly url: string;
  readonly adapted: Adapted<G>;
  readonly matchID: string;
}

/** A seat that the lobby has given out. */
export interface Ticket {
  readonly playerID: string;
  readonly credentials: string;
}

/** A player's or a spectator's link to a match. */
export interface Connection<G extends GameTypes> {
  /** The framework's own client, for its `moves` and to `stop` it. */
  readonly client: ReturnType<typeof Client>;
  /** The table, once the server has accepted `count` moves, the deal included. */
  readonly after: (count: number) => Promise<TableView<G>>;
}

const PATIENCE_MS = 20_000;

/** Creates a match in the lobby, and joins it under each name in turn. */
export async function openMatch<G extends GameTypes>(
  url: string,
  adapted: Adapted<G>,
  names: readonly string[],
  setupData?: SetupData<G>,
): Promise<MatchRef<G> & { readonly tickets: readonly Ticket[] }> {
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch(adapted.name, { numPlayers: names.length, setupData });
  const tickets: Ticket[] = [];
  for (const playerName of names) {
    const { playerID, playerCredentials } = await lobby.joinMatch(adapted.name, matchID, { playerName });
    tickets.push({ playerID, credentials: playerCredentials });
  }
  return { url, adapted, matchID, tickets };
}

/** Connects as the holder of a ticket, or without one as a spectator. */
export function connect<G extends GameTypes>(
  { url, adapted, matchID }: MatchRef<G>,
  ticket?: Ticket,
): Connection<G> {
  const multiplayer = SocketIO({ server: url, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client: Connection<G>["client"] = Client({
    game: adapted,
    multiplayer,
    matchID,
    debug: false,
    ...ticket,
  });
  client.start();

  const after = (count: number): Promise<TableView<G>> => {
    let timer: NodeJS.Timeout;
    let unsubscribe: () => void;
    return new Promise<TableView<G>>((resolve, reject) => {
      const look = (): void => {
        const state = client.getState();
        // The framework types `G` as the server has it, but a client gets the result of `playerView`.
        if (state && state._stateID >= count) resolve(state.G as TableView<G>);
      };
      timer = setTimeout(() => reject(new Error(`The server did not accept move ${count}`)), PATIENCE_MS);
      unsubscribe = client.subscribe(look);
      look();
    }).finally(() => {
      clearTimeout(timer);
      unsubscribe();
    });
  };
  return { client, after };
}
