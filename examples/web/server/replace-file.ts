import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Where a file's next contents are written first. */
export function temporaryPath(path: string): string {
  return `${path}.cardshed-draft`;
}

/**
 * Replaces a file in one step, flushed to the disk and readable by its owner alone. If it throws, the file is whole.
 * The usual packages for this take a short write, as on a full disk, for a complete one.
 */
export function replaceFile(path: string, text: string): void {
  try {
    writeFileSync(temporaryPath(path), text, { mode: 0o600, flush: true });
    renameSync(temporaryPath(path), path);
  } finally {
    rmSync(temporaryPath(path), { force: true });
  }
  // The new name is part of the folder, which Windows cannot flush.
  if (process.platform === "win32") return;
  const folder = openSync(dirname(path), "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
