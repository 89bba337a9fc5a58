import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Game as BoardGame, StorageAPI } from "boardgame.io";
import { Server } from "./framework";
import { guard, type Socket } from "./guard";

/** A server that is listening, with its lobby and its games on one port. */
export interface Running {
  readonly url: string;
  /** What the operating system says that it is bound to. */
  readonly address: AddressInfo;
  /** The stored matches, hidden cards and all. */
  readonly db: StorageAPI.Sync | StorageAPI.Async;
  readonly close: () => Promise<void>;
}

/** What the framework's transport adds to its Koa app, without declaring it. */
interface Transport {
  readonly server: HttpServer;
  readonly _io: {
    of(name: string): { on(event: "connection", listener: (socket: Socket) => void): void };
    close(done: () => void): void;
  };
}

const HOST = "127.0.0.1";

/** Serves some games on loopback. Port 0 is any free one. */
export async function serve(
  games: readonly (BoardGame & { readonly name: string })[],
  port: number = 0,
): Promise<Running> {
  const { app, db, run } = Server({
    games: [...games],
    origins: [/^http:\/\/(localhost|127\.0\.0\.1)(:\d+)?$/],
    // By default anyone may connect as any seat until somebody joins, and then stays to see that seat's cards.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
  });
  const { server, _io: io } = app as unknown as Transport;
  for (const { name } of games) io.of(name).on("connection", guard);

  // `run` has no option for a host, but passes `port` on to Node's `listen`, which takes this object.
  const listening = run({ port: { host: HOST, port } as unknown as number });
  // `run` alone would not reject if the port is taken.
  await Promise.all([listening, once(server, "listening")]);

  const address = server.address() as AddressInfo;
  return {
    url: `http://${HOST}:${address.port}`,
    address,
    db,
    close: () =>
      new Promise((done) => {
        io.close(done);
        server.closeAllConnections();
      }),
  };
}
