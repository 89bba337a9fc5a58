import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import finalhandler from "finalhandler";
import serveStatic from "serve-static";
import { WebSocketServer } from "ws";
import { SOCKET_PATH } from "../shared/protocol";
import { startBots } from "./bots";
import { serve } from "./connection";
import { isSameOrigin } from "./guard";
import { Rooms } from "./rooms";
import { DEFAULTS, type Settings } from "./settings";

/** A server that is listening. */
export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built page and the WebSocket on one port. */
export async function startServer(given: Partial<Settings> = {}): Promise<RunningServer> {
  const settings = { ...DEFAULTS, ...given };
  const bots = startBots(settings);
  const rooms = new Rooms(bots.think, settings);
  const page = serveStatic(settings.pageFolder, {
    setHeaders: (response) => response.setHeader("Content-Security-Policy", "default-src 'self'"),
  });
  const http = createServer((request, response) => {
    // In any other environment an error's page would show its stack.
    page(request, response, finalhandler(request, response, { env: "production" }));
  });
  http.maxConnections = settings.maxConnections;
  await once(http.listen(settings.port, settings.host), "listening");

  const sockets = new WebSocketServer({
    server: http,
    path: SOCKET_PATH,
    maxPayload: settings.maxMessageBytes,
    verifyClient: ({ req }: { req: IncomingMessage }) => isSameOrigin(req),
  });
  sockets.on("connection", (socket) => serve(socket, rooms, settings)).on("error", console.error);

  const { address, port } = http.address() as AddressInfo;
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await new Promise((resolve) => sockets.close(resolve));
      rooms.stop();
      await bots.stop();
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}
