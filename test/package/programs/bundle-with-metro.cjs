// Bundles by-import.mjs as React Native 0.76 does. Its argument is JSON: { out, exportsMaps, profile, dev }.
const { writeFileSync } = require("node:fs");
const { getDefaultConfig, mergeConfig } = require("@react-native/metro-config");
const Metro = require("metro");
const Server = require("metro/src/Server");

const { out, exportsMaps, profile, dev } = JSON.parse(process.argv[2]);
const warnings = [];
console.warn = (...words) => warnings.push(words.join(" "));

const config = mergeConfig(getDefaultConfig(__dirname), {
  watchFolders: [__dirname],
  resolver: { unstable_enablePackageExports: exportsMaps, useWatchman: false },
  // The default would start React Native itself, which needs a device.
  serializer: { getModulesRunBeforeMainModule: () => [] },
  reporter: { update() {} },
  cacheStores: [],
  fileMapCacheDirectory: __dirname,
  maxWorkers: 1,
});

Metro.runMetro(config, { watch: false }).then(async (metro) => {
  const options = {
    ...Server.DEFAULT_BUNDLE_OPTIONS,
    entryFile: "by-import.mjs",
    platform: "android",
    unstable_transformProfile: profile,
    dev,
    minify: false,
  };
  const { code, map } = await metro.build(options);
  await metro.end();
  writeFileSync(out, code);
  console.log(JSON.stringify({ warnings, sources: JSON.parse(map).sources }));
});
