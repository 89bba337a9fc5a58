import { beforeAll, describe, expect, inject, test } from "vitest";
import { createProject, run } from "./project";

const { scratch, tarball } = inject("installed");

describe.each(["3.23.2", "4.11.1"])("in a project with fast-check %s", (version) => {
  let folder = "";
  beforeAll(async () => {
    folder = await createProject(scratch, `fast-check-${version}`, {
      "fast-check": version,
      cardshed: tarball,
    });
  });

  test("checkGame passes a sound variant and catches a broken one, whatever the host's time limit", async () => {
    const verdicts = { sound: "passed", broken: "invariant-broken" };
    expect(JSON.parse(await run(folder, "node", "check-variants.mjs"))).toEqual({
      version,
      usually: verdicts,
      whenSkipping: verdicts,
    });
  });

  test("errors and states are shared across entries, and across ESM and CommonJS", async () => {
    expect(await run(folder, "node", "mixed.mjs")).toBe("true 40\n");
  });
});
