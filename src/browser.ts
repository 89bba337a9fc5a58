/**
 * Everything of `cardshed` and its `bots`, `table` and `variants` as one ES module, for a page with no bundler.
 *
 * @module cardshed/browser
 */
export * from "./bots/index";
export * from "./index";
export * from "./table/index";
export * from "./variants/index";
