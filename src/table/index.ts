/**
 * A table is a match in progress, as frozen JSON that pure functions change. It handles late and repeated requests,
 * undo, seats, the next deal, and what each seat may know. A setup says what a table plays. A table knows nothing of clocks, sockets, names or storage.
 *
 * @module cardshed/table
 */

export { TABLE_LIMITS } from "./limits";
export { openTable } from "./open";
export { parseTable } from "./parse";
export { checkSetup, type SetupCheck, type SetupOptions } from "./setup/check-setup";
export { formatSetup } from "./setup/format-setup";
export type { Setup, SetupInput } from "./setup/types";
export { type SnapshotOptions, snapshotFor } from "./snapshot";
export { type SubmitOptions, submit } from "./submit";
export type {
  Checkpoint,
  DealCounts,
  Snapshot,
  Table,
  TableAnswer,
  TableMatch,
  TableNotes,
  TableOptions,
  TableRequest,
} from "./types";
