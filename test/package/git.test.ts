import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { expectStartersToPlay } from "./command";
import { createProject, run } from "./project";

const { scratch, inNode } = inject("installed");

test("it installs from a git URL, and plays by import, by require and by its command", async () => {
  // A repository of the working files, so that uncommitted changes are tested too.
  const repository = join(scratch, "repository");
  const listed = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\0").filter((path) => path && existsSync(path))) {
    cpSync(file, join(repository, file));
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", ...author, "commit", "-m", "Snapshot");

  const folder = await createProject(scratch, "from-git", { cardshed: `git+${pathToFileURL(repository)}` });
  for (const program of ["by-import.mjs", "by-require.cjs"]) {
    expect(JSON.parse(await run(folder, "node", program))).toEqual(inNode);
  }
  await expectStartersToPlay(folder);
});
