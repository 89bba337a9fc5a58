// Packs the build, and installs it once for all the test files.
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createProject, run } from "./project";

/** Only these tests need them, so they stay out of `npm ci`. The first five are React Native 0.76's. */
const TOOLS = {
  "@babel/core": "7.29.21",
  "@babel/runtime": "7.29.20",
  "@react-native/babel-preset": "0.76.9",
  "@react-native/metro-config": "0.76.9",
  metro: "0.81.5",
  "hermes-engine-cli": "0.12.0",
  jest: "29.7.0",
  "jest-environment-jsdom": "29.7.0",
  "playwright-core": "1.66.1",
  typescript: "5.4.5",
};

/** Provides the tarball, a project with nothing else, one with the tools too, and what the programs report in Node. */
export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cardshed-")));
  const remove = () => rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  try {
    // `npm run test:package` has just built it.
    const packing = await run(
      ".",
      "npm",
      "pack",
      "--json",
      "--ignore-scripts",
      "--pack-destination",
      scratch,
    );
    const [{ filename, files }] = JSON.parse(packing);
    const tarball = join(scratch, filename);
    const [plain, withTools] = await Promise.all([
      createProject(scratch, "plain", { cardshed: tarball }),
      createProject(scratch, "with-tools", { cardshed: tarball, ...TOOLS }),
    ]);
    const inNode = JSON.parse(await run(plain, "node", "by-import.mjs"));
    provide("installed", {
      scratch,
      tarball,
      files: files.map(({ path }) => path),
      plain,
      withTools,
      inNode,
    });
    return remove;
  } catch (error) {
    await remove();
    throw error;
  }
}
