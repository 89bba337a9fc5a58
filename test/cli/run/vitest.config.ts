import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

/** Each test starts the built command, and some wait for its time limits. */
export default defineConfig({
  // The starter bots import the package by name, and the examples' workspace need not be installed.
  resolve: {
    alias: [
      { find: /^cardshed$/, replacement: resolve("dist/index.js") },
      { find: /^cardshed\/(\w+)$/, replacement: resolve("dist/$1.js") },
    ],
  },
  test: { include: ["test/cli/run/*.test.ts"], testTimeout: 120_000, maxConcurrency: 4 },
});
