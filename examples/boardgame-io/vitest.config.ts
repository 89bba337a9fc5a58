import { defineConfig } from "vitest/config";

/** The framework logs every refused move, so output is shown only for tests that fail. */
export default defineConfig({
  test: { include: ["test/*.test.ts"], testTimeout: 60_000, silent: "passed-only" },
});
