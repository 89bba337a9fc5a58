import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";

const update = process.env.npm_lifecycle_event === "api";

test.each(["index", "variants", "table", "bots", "learn", "testing"])(
  "the public API of %s is as docs/api reports it; if the change is meant, run `npm run api`",
  (entry) => {
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: resolve("package.json"),
      configObject: {
        projectFolder: resolve("."),
        mainEntryPointFilePath: `dist/${entry}.d.ts`,
        compiler: {
          overrideTsconfig: {
            compilerOptions: { module: "nodenext", target: "es2022", types: [] },
            files: [`dist/${entry}.d.ts`],
          },
        },
        newlineKind: "lf",
        apiReport: {
          enabled: true,
          reportFileName: entry,
          reportFolder: "docs/api",
          reportTempFolder: "node_modules/.cache/api",
        },
      },
    });
    const { apiReportChanged, errorCount } = Extractor.invoke(config, { localBuild: update });
    expect({ stale: apiReportChanged && !update, errorCount }).toEqual({ stale: false, errorCount: 0 });
  },
);
