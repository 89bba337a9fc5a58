/**
 * Everything of `cardshed` and `cardshed/bots` as one ES module, for a page with no bundler.
 *
 * @module cardshed/browser
 */
export * from "./bots/index";
export * from "./index";
