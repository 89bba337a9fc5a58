import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig(({ mode }) => ({
  // Tests and examples import the package by name; here that name means the source, for coverage.
  resolve: {
    alias: {
      "cardshed/bots": source("bots/index.ts"),
      "cardshed/learn": source("learn/index.ts"),
      "cardshed/testing": source("testing/index.ts"),
      cardshed: source("index.ts"),
    },
  },
  test: {
    include: ["test/**/*.test.ts"],
    // These rebuild and install the package, so `npm run test:package` runs them on their own.
    exclude: ["test/package/**", "**/node_modules/**"],
    env: mode === "soak" ? { SOAK: process.env.SOAK ?? "10" } : {},
    testTimeout: mode === "soak" ? 0 : 120_000,
    maxWorkers: "100%",
    coverage: {
      include: ["src/**"],
      reporter: ["text-summary", "html", "json"],
      thresholds: { branches: 95, statements: 95, functions: 95, lines: 95 },
    },
  },
}));
