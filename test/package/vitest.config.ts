import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const OF_THE_BUILD = ["test/package/{api-report,code-blocks,docs,size}.test.ts"];
const patience = { testTimeout: 240_000, hookTimeout: 240_000 };

/** The install from git takes as long as all the rest, so it starts first. */
class GitFirst extends BaseSequencer {
  async sort(files) {
    const isGit = ({ moduleId }) => moduleId.endsWith("/git.test.ts");
    return (await super.sort(files)).sort((one, other) => isGit(other) - isGit(one));
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: GitFirst },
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
