/**
 * The games as numbers, on a compact engine, for search and learning.
 *
 * @module cardshed/learn
 */
export { createEnvironment, type Environment, type EnvironmentOptions } from "./environment";
