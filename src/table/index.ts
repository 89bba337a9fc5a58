/**
 * A match in progress, as frozen JSON and pure functions: late and repeated requests, undo, the next deal, and what
 * each seat may know. It knows nothing of clocks, sockets, names or storage.
 *
 * @module cardshed/table
 */

export { TABLE_LIMITS } from "./limits";
export { openTable } from "./open";
export { parseTable } from "./parse";
export { type SnapshotOptions, snapshotFor } from "./snapshot";
export { type SubmitOptions, submit } from "./submit";
export type {
  Snapshot,
  Table,
  TableAnswer,
  TableMatch,
  TableNotes,
  TableOptions,
  TableRefusal,
  TableRequest,
} from "./types";
