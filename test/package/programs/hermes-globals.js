// What React Native gives a bundle, and the Hermes on npm lacks.
globalThis.console = { log: print };
globalThis.performance = { now: Date.now };
// Hermes has had `at` since React Native 0.71.
Object.defineProperty(Array.prototype, "at", {
  value(index) {
    return this[index < 0 ? this.length + index : index];
  },
});
HermesInternal.enablePromiseRejectionTracker({
  allRejections: true,
  onUnhandled: (_id, error) => print(error.stack),
});
