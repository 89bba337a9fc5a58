import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Makes a folder if need be, and claims it. Two servers on one folder would overwrite each other's rooms. */
export function claimFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, "server.pid");
  if (existsSync(path) && isRunning(Number(readFileSync(path, "utf8"))))
    throw new Error(`Another server is using ${folder}. If none is running, delete ${path}.`);
  writeFileSync(path, String(process.pid));
}
