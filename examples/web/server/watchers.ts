import { randomUUID } from "node:crypto";
import * as v from "valibot";

/** The most watchers that a room remembers. The oldest makes way. */
const MOST_REMEMBERED = 20;

/** The shape of a {@link Watcher}. */
export const WatcherSchema = v.object({
  token: v.string(),
  /** Their request for a seat. The `id` is public, unlike the token. */
  request: v.optional(v.object({ id: v.string(), name: v.string() })),
  /** Why they lost the seat that they had. */
  lostSeat: v.optional(v.string()),
});

/** Someone without a seat, of whom a room remembers something through reloads and restarts. */
export type Watcher = v.InferOutput<typeof WatcherSchema>;

/** The watchers without this one. */
export function forget(watchers: readonly Watcher[], token: string): Watcher[] {
  return watchers.filter((watcher) => watcher.token !== token);
}

function remember(watchers: readonly Watcher[], watcher: Watcher): Watcher[] {
  return [...forget(watchers, watcher.token), watcher].slice(-MOST_REMEMBERED);
}

/** The watchers, with this one asking for a seat. */
export function withRequest(watchers: readonly Watcher[], token: string, name: string): Watcher[] {
  return remember(watchers, { token, request: { id: randomUUID(), name } });
}

/** The watchers, with someone who has just lost their seat. */
export function withLostSeat(watchers: readonly Watcher[], token: string, lostSeat: string): Watcher[] {
  return remember(watchers, { token, lostSeat });
}
