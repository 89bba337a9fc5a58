import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    bots: "src/bots/index.ts",
    learn: "src/learn/index.ts",
    testing: "src/testing/index.ts",
  },
  format: ["esm", "cjs"],
  target: "es2022",
  platform: "neutral",
  dts: true,
  clean: true,
  // Without it every CommonJS entry would get its own copy of the engine.
  splitting: true,
  // npm runs the build inside `npm pack --json` and `npm ci`, whose output it must not disturb.
  silent: true,
});
