import { defineConfig } from "vitest/config";

/** Each test starts the real program, and some wait for its time limits. */
export default defineConfig({
  test: { include: ["test/*.test.ts"], testTimeout: 120_000, maxConcurrency: 4 },
});
