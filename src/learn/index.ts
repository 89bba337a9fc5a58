/**
 * The games as numbers, on a compact engine, for search and learning.
 *
 * @module cardshed/learn
 */
export { createEnvironment } from "./environment";
export type { Environment, EnvironmentOptions } from "./types";
