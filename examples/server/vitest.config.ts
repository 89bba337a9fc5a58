import { defineConfig } from "vitest/config";

/** PGlite takes seconds to start. */
export default defineConfig({
  test: { include: ["test/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
