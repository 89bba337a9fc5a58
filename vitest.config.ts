import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** These files need fresh modules: they call `vi.mock`, or import a helper that registers hooks when it loads. */
const ISOLATED = ["test/cli/*.test.ts", "test/examples/terminal*.test.ts"];

export default defineConfig(({ mode }) => ({
  // Tests and examples import the package by name; here that name means the source, for coverage.
  resolve: {
    alias: {
      "cardshed/bots": source("bots/index.ts"),
      "cardshed/variants": source("variants/index.ts"),
      "cardshed/table": source("table/index.ts"),
      "cardshed/learn": source("learn/index.ts"),
      "cardshed/testing": source("testing/index.ts"),
      cardshed: source("index.ts"),
    },
  },
  test: {
    projects: [
      // Files share their modules, so that each worker loads and optimises the library only once.
      {
        extends: true,
        test: { name: "library", include: ["test/**/*.test.ts"], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
    // These need the build, so `npm run test:package` and `npm run test:cli` run them on their own.
    exclude: ["test/package/**", "test/cli/run/**", "**/node_modules/**"],
    env: mode === "soak" ? { SOAK: process.env.SOAK ?? "5" } : {},
    testTimeout: mode === "soak" ? 0 : 300_000,
    maxWorkers: "100%",
    coverage: {
      include: ["src/**/*.ts"],
      // These run only as other processes and threads, which coverage does not see. `npm run test:cli` tests them.
      exclude: ["src/cli/main.ts", "src/cli/host/**", "src/cli/run/**"],
      reporter: ["text-summary", "html", "json"],
      thresholds: { branches: 95, statements: 95, functions: 95, lines: 95 },
    },
  },
}));
