import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the browser that the tests drive. */
export function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (CHROMIUM ? [CHROMIUM] : onPath).find((path) => existsSync(path));
  if (!found) throw new Error("Chromium was not found: put it on PATH, or set CHROMIUM to its full path");
  return found;
}
