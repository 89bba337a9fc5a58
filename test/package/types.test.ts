import { copyFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { run } from "./project";

const { plain, withTools } = inject("installed");

beforeAll(() => {
  const programs = [
    "released/program-1.0.0",
    "released/program-1.1.0",
    "released/program-1.2.0",
    "package/consumer-types",
  ];
  const files = programs
    .map((name) => `test/${name}.ts`)
    .flatMap((program) =>
      ["mts", "cts"].map((ending) => {
        const name = `${basename(program, ".ts")}.${ending}`;
        copyFileSync(program, join(plain, name));
        return name;
      }),
    );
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

test("the catalogues and variants that users copied from each release compile", async () => {
  expect(await run(".", "node", "node_modules/typescript/bin/tsc", "-p", "test/released")).toBe("");
});
