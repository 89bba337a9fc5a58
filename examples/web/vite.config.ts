import { defineConfig } from "vitest/config";

/** Builds the page into `dist`, and runs the tests one file at a time, since each browser is heavy. */
export default defineConfig({
  worker: { format: "es" },
  test: {
    include: ["test/*.test.ts"],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
