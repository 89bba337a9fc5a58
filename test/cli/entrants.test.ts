import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readEntrant } from "../../src/cli/arena/entrants";
import { folder, write } from "./run/program";

function read(platform, name) {
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  return readEntrant(write(name, ""), [], folder);
}

test.each([
  ["linux", "OLD.PY", (path) => ["python3", path]],
  ["win32", "bot.py", (path) => ["python", path]],
  ["win32", "bot.bat", (path) => `"${path}"`],
  ["win32", "bot.CMD", (path) => `"${path}"`],
  ["win32", "bot.exe", (path) => [path]],
])("on %s, %s is run as a command", (platform, name, command) => {
  expect(read(platform, name)).toMatchObject({ kind: "command", command: command(join(folder, name)) });
});

test.each([
  ["linux", "bot.rb"],
  ["linux", "bot"],
  ["win32", "bot.rb"],
])("on %s, %s is refused, since nothing says how to run it", (platform, name) => {
  expect(() => read(platform, name)).toThrow("is not executable: give the command that runs it");
});
