import { once } from "node:events";
import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Game as BoardGame, Server as ServerTypes, StorageAPI } from "boardgame.io";
import { Server, type ServerTransport } from "./framework";
import { guard, type Socket } from "./guard";
import { TransportWithLeaving } from "./leaving";

/** A server that is listening, with its lobby and its games on one port. */
export interface Running {
  readonly url: string;
  /** What the operating system says that it is bound to. */
  readonly address: AddressInfo;
  /** The matches in memory, hidden cards and all. */
  readonly db: StorageAPI.Sync;
  readonly close: () => Promise<void>;
}

/** What the framework's transport adds to its Koa app, without declaring it. */
interface Transport {
  readonly server: HttpServer;
  readonly _io: {
    of(name: string): { on(event: "connection", listener: (socket: Socket) => void): void };
    use(filter: (socket: Socket, refuse: (error: Error) => void) => void): void;
    close(done: () => void): void;
  };
}

type TransportOptions = NonNullable<ConstructorParameters<typeof ServerTransport>[0]>;

/** What {@link serve} takes last. */
export interface ServeOptions {
  /** Files to serve beside the lobby, by path. */
  readonly files?: Readonly<Record<string, { readonly type: string; readonly body: string }>>;
}

const HOST = "127.0.0.1";

/** The web pages that may use the server. */
const ORIGINS = [/^http:\/\/(localhost|127\.0\.0\.1)(:\d+)?$/];

/** A program that is not a browser sends no origin. Nor does a script tag, which asks for JSONP with `j`. */
function isFromAllowedPage({ headers: { origin }, url = "" }: IncomingMessage): boolean {
  if (origin === undefined) return !new URLSearchParams(url.replace(/^[^?]*/, "")).has("j");
  return ORIGINS.some((allowed) => allowed.test(origin));
}

/** The framework's `origins` only sets the lobby's CORS headers, which stop no request and no socket. */
const SOCKET_OPTIONS: Partial<TransportOptions["socketOpts"]> = {
  cors: { origin: ORIGINS },
  allowRequest: (request, answer) => answer(null, isFromAllowedPage(request)),
};

function guardLobby(app: ServerTypes.App): void {
  app.use((context, next) => {
    if (!isFromAllowedPage(context.req)) context.throw(403, "This origin may not use the server");
    // Each route parses its own body, so this is the one place to check it. Joining as "__proto__" would
    // write a name and credentials to Object.prototype, where every empty seat would find them.
    let body: unknown;
    Object.defineProperty(context.request, "body", {
      get: (): unknown => body,
      set(parsed?: { readonly playerID?: unknown }): void {
        if (!/^\d+$/.test(String(parsed?.playerID ?? 0)))
          context.throw(400, "playerID must be a seat's number");
        body = parsed;
      },
    });
    return next();
  });
}

/**
 * Serves some games on loopback, from memory. Port 0 is any free one. It takes no store, because the framework sends
 * a move out before it has stored it, and so loses moves with any store that takes time to write.
 */
export async function serve(
  games: readonly (BoardGame & { readonly name: string })[],
  port: number = 0,
  { files = {} }: ServeOptions = {},
): Promise<Running> {
  if (process.env.FLATFILE_DIR)
    throw new Error(
      "Unset FLATFILE_DIR: it makes boardgame.io keep matches in files, where it can lose moves",
    );

  const transport = new TransportWithLeaving({ socketOpts: SOCKET_OPTIONS } as TransportOptions);
  const { app, router, run } = Server({
    games: [...games],
    origins: ORIGINS,
    transport,
    // By default anyone may connect as any seat until somebody joins, and then stays to see that seat's cards.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
  });
  const { server, _io: io } = app as unknown as Transport;
  const db = app.context.db as StorageAPI.Sync;
  guardLobby(app);
  router.post("/games/:name/:id/leave", async (context, next) => {
    const matchID = context.params.id!;
    const before = structuredClone(db.fetch(matchID, { metadata: true }).metadata);
    // The framework's own handler, which throws unless the credentials are right.
    await next();
    const { playerID } = (context.request as unknown as { body: { playerID: unknown } }).body;
    const game = games.find(({ name }) => name === before.gameName)!;
    await transport.afterLeave(game, db, matchID, before.players[Number(playerID)]!);
  });
  for (const [path, file] of Object.entries(files))
    router.get(path, (context) => void Object.assign(context, file));
  for (const { name } of games) io.of(name).on("connection", (socket) => guard(socket, name, db));
  // This is for the main namespace alone, which has no game and no guard.
  io.use((_socket, refuse) => refuse(new Error("Connect to a game's namespace")));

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
