import { once } from "node:events";
import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Game as BoardGame, Server as ServerTypes, StorageAPI } from "boardgame.io";
import { Server, ServerTransport } from "./framework";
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
    use(filter: (socket: Socket, refuse: (error: Error) => void) => void): void;
    close(done: () => void): void;
  };
}

type TransportOptions = NonNullable<ConstructorParameters<typeof ServerTransport>[0]>;

/** What {@link serve} takes last. */
export interface ServeOptions {
  /** Where matches are kept; by default in memory. */
  readonly db?: Running["db"];
  /** Carries each change, hidden cards and all, between servers that share a `db`. Each needs its own object. */
  readonly pubSub?: TransportOptions["pubSub"];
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

/** Serves some games on loopback. Port 0 is any free one. */
export async function serve(
  games: readonly (BoardGame & { readonly name: string })[],
  port: number = 0,
  { db: store, pubSub, files = {} }: ServeOptions = {},
): Promise<Running> {
  const { app, db, router, run } = Server({
    games: [...games],
    db: store,
    origins: ORIGINS,
    transport: new ServerTransport({ socketOpts: SOCKET_OPTIONS, pubSub } as TransportOptions),
    // By default anyone may connect as any seat until somebody joins, and then stays to see that seat's cards.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
  });
  const { server, _io: io } = app as unknown as Transport;
  guardLobby(app);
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
