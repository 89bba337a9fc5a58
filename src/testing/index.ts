/**
 * The library's own invariants, for testing your variants. It needs `fast-check` installed.
 *
 * @module cardshed/testing
 */
export { type CheckOptions, checkGame } from "./check-game";
