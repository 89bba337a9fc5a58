import { expect, inject, test } from "vitest";
import { run } from "./project";

const { withTools } = inject("installed");

test("programs/jsdom.spec.cjs passes in Jest under jsdom, with no transform of the package", async () => {
  const config = { testEnvironment: "jsdom", testRegex: "spec.cjs$", cacheDirectory: "<rootDir>/.cache" };
  const args = ["--json", "--no-watchman", "--config", JSON.stringify(config)];
  const results = JSON.parse(await run(withTools, "node", "node_modules/jest/bin/jest.js", ...args));
  expect(results).toMatchObject({ success: true, numPassedTests: 11 });
});
