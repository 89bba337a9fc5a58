import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { run } from "./project";

const { plain, withTools } = inject("installed");

beforeAll(() => {
  const files = ["consumer-types.mts", "consumer-types.cts"];
  for (const file of files) copyFileSync("test/package/consumer-types.ts", join(plain, file));
  const compilerOptions = {
    module: "nodenext",
    lib: ["es2022"],
    types: [],
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
  };
  writeFileSync(join(plain, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
});

test.each([
  ["5.4", withTools],
  ["as the project has it", resolve(".")],
])(
  "consumers' programs compile as ESM and CommonJS, without the types of Node, the DOM or fast-check: TypeScript %s",
  async (_version, folder) => {
    expect(await run(plain, "node", join(folder, "node_modules/typescript/bin/tsc"))).toBe("");
  },
);

test("the custom variants of the recorded games compile", async () => {
  expect(await run(".", "node", "node_modules/typescript/bin/tsc", "-p", "test/released")).toBe("");
});
