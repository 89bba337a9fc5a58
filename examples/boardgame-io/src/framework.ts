import { createRequire } from "node:module";

// boardgame.io's subpaths are folders, which `require` can load and `import` cannot.
const require = createRequire(import.meta.url);

/** From `boardgame.io/server`. */
export const {
  Server,
  SocketIO: ServerTransport,
}: typeof import("boardgame.io/server") = require("boardgame.io/server");

/** From `boardgame.io/client`. */
export const { Client, LobbyClient }: typeof import("boardgame.io/client") = require("boardgame.io/client");

/** From `boardgame.io/multiplayer`. */
export const { SocketIO }: typeof import("boardgame.io/multiplayer") = require("boardgame.io/multiplayer");

/** From `boardgame.io/master`. */
export const { Master }: typeof import("boardgame.io/master") = require("boardgame.io/master");
