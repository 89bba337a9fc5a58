import { type Readable, Transform } from "node:stream";

/** How much of a bot's log is shown from one message to the next, so that an endless loop does not fill a disk. */
const MAX_MEGABYTES = 8;

/** Copies a bot's logs to standard error, up to a limit. The function that it returns resets the limit. */
export function showLogs(logs: readonly Readable[]): () => void {
  let room = 0;
  const restart = (): void => {
    room = MAX_MEGABYTES * 2 ** 20;
  };
  const shown = (chunk: Buffer): Buffer | string | undefined => {
    if (room < 0) return undefined;
    room -= chunk.length;
    return room < 0 ? `\n(Over ${MAX_MEGABYTES} MB of log for one message: the rest is left out.)\n` : chunk;
  };
  restart();
  for (const log of logs) {
    const limited = new Transform({ transform: (chunk, _, done) => done(null, shown(chunk)) });
    log.pipe(limited).pipe(process.stderr, { end: false });
  }
  return restart;
}
