import { defineConfig } from "vitest/config";

// workerpool names these for Node, and never loads them in a browser.
const rolldownOptions = { external: ["os", "worker_threads", "child_process"] };

/** Builds the page into `dist`, and runs two test files at a time, since each browser is heavy. */
export default defineConfig({
  // React, the rules and the bots come to about 500 kB, a third of that gzipped.
  build: { rolldownOptions, chunkSizeWarningLimit: 600 },
  worker: { format: "es", rolldownOptions },
  test: {
    include: ["test/*.test.ts"],
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
