import { defineConfig } from "vitest/config";

/** Each test starts the built command, and some wait for its time limits. */
export default defineConfig({
  test: { include: ["test/cli/run/*.test.ts"], testTimeout: 120_000, maxConcurrency: 4 },
});
