import { defineConfig } from "vitest/config";

const OF_THE_BUILD = ["test/package/{api-report,docs,size}.test.ts"];
const patience = { testTimeout: 240_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Apart, so that `npm run api` and the other tests of dist/ need not wait for any install.
    projects: [
      { test: { ...patience, name: "build", include: OF_THE_BUILD } },
      {
        test: {
          ...patience,
          name: "installed",
          include: ["test/package/*.test.ts"],
          exclude: OF_THE_BUILD,
          globalSetup: "test/package/setup.ts",
        },
      },
    ],
  },
});
