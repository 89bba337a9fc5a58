import { fsyncSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { lock } from "proper-lockfile";

const CLEAN_UP_EVERY_MS = 60_000;

/** PGlite has no lock of its own, and two processes in one folder would overwrite each other's data. */
async function lockFolder(folder: string): Promise<void> {
  // The lock of a process that was killed expires after 5 seconds, so the retries last a little longer.
  const retries = { retries: 14, factor: 1, minTimeout: 500 };
  await lock(folder, { stale: 5000, retries }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ELOCKED" ? new Error(`another server is using ${folder}`) : error;
  });
}

/** Opens or creates a PGlite database in `folder`, for this process alone. A write is on disk when it returns. */
export async function openPglite(folder: string): Promise<PGlite> {
  const dataDir = join(folder, "pglite");
  // Other users of the machine must not read the cards.
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await lockFolder(dataDir);

  // PGlite turns `fsync` off and its file system lacks the call, so a power cut could lose accepted moves.
  const startParams = [...PGlite.defaultStartParams, "-c", "fsync=on", "-c", "wal_sync_method=fsync"];
  const db = await PGlite.create(dataDir, { startParams });
  Object.assign((db.Module.NODEFS as unknown as { stream_ops: object }).stream_ops, {
    fsync: ({ nfd, node }: { nfd: number; node: { isFolder: boolean } }): void => {
      // Windows cannot flush a folder.
      if (!(node.isFolder && process.platform === "win32")) fsyncSync(nfd);
    },
  });

  // PGlite has no background processes to do this, and without it the folder grows with every move.
  const cleanUp = async (): Promise<void> => {
    await db.query("VACUUM");
    await db.query("CHECKPOINT");
  };
  setInterval(() => cleanUp().catch(console.error), CLEAN_UP_EVERY_MS).unref();
  return db;
}
