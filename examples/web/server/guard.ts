import type { IncomingMessage } from "node:http";
import type { WebSocket } from "ws";
import type { Settings } from "./settings";

/** Browsers let any site open a WebSocket, so one from another site's page is turned away. */
export function isSameOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

/** A token bucket: the function says whether one more message is allowed now. */
export function rateLimiter({ burst, messagesPerSecond }: Settings): () => boolean {
  let allowance = burst;
  let last = performance.now();
  return () => {
    const now = performance.now();
    allowance = Math.min(burst, allowance + ((now - last) / 1000) * messagesPerSecond) - 1;
    last = now;
    return allowance >= 0;
  };
}

/** Drops a connection that has gone silent, so that its seat shows as away. */
export function dropWhenSilent(socket: WebSocket, { pingMs }: Settings): void {
  let answered = true;
  const timer = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, pingMs);
  socket.on("pong", () => {
    answered = true;
  });
  socket.on("close", () => clearInterval(timer));
}
