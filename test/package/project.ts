// Running commands, and making projects that use the package.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

/** What a command prints. If it fails, the error holds all its output. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")}\n${error.stdout}${error.stderr}`);
  }
}

/** A new project with these dependencies installed, and a copy of everything in programs/. */
export async function createProject(parent, name, dependencies) {
  const folder = join(parent, name);
  mkdirSync(folder);
  cpSync("test/package/programs", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  // Whatever the user's settings, a conflict of peer dependencies must fail.
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-legacy-peer-deps");
  return folder;
}
