import { fsyncSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unlock } from "proper-lockfile";
import { expect, onTestFinished, test, vi } from "vitest";
import { openPglite } from "../src/pglite";

vi.mock("node:fs", async (load) => {
  const fs = await load<typeof import("node:fs")>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

test("PGlite flushes each write to disk, and cleans up after updates", async () => {
  const folder = mkdtempSync(join(tmpdir(), "cardshed-pglite-"));
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const db = await openPglite(folder);
  onTestFinished(async () => {
    vi.useRealTimers();
    await db.close();
    await unlock(join(folder, "pglite"));
    rmSync(folder, { recursive: true });
  });

  await db.query("CREATE TABLE notes AS SELECT 0 AS n");
  vi.mocked(fsyncSync).mockClear();
  await db.query("UPDATE notes SET n = 1");
  expect(fsyncSync).toHaveBeenCalled();

  const progress = async () =>
    (
      await db.query<{ vacuums: number; checkpoint: string }>(
        `SELECT pg_stat_get_vacuum_count('notes'::regclass) AS vacuums, checkpoint_lsn AS checkpoint
         FROM pg_control_checkpoint()`,
      )
    ).rows[0]!;
  const before = await progress();
  vi.runOnlyPendingTimers();
  await expect
    .poll(progress)
    .toEqual({ vacuums: 1, checkpoint: expect.not.stringMatching(before.checkpoint) });
});
