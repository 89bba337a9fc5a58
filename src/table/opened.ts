import type { Draft } from "immer";
import type { GameTypes } from "../core/api/types";
import { update } from "../core/update";
import { checkpointFor } from "./checkpoint";
import type { History } from "./history";
import type { Table, TableNotes } from "./types";

/** A table with its history. */
export interface Opened<G extends GameTypes> {
  readonly table: Table<G>;
  readonly history: History<G>;
}

/** The parts of a table that hold no state of the game. */
type Bookkeeping = Omit<Table<GameTypes>, "state" | "start" | "notes"> & {
  readonly notes: Omit<TableNotes, "checkpoint">;
};

/** A table that a change can write to. */
export type TableDraft = Draft<Bookkeeping>;

/** The history of each table that the library made or checked. Such a table needs no further checks. */
const histories = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The history of a table, if the library made or checked it. */
export function knownHistory<G extends GameTypes>(table: unknown): History<G> | undefined {
  return histories.get(table as object) as History<G> | undefined;
}

/** A frozen table whose deal is at the end of `history`, with any other changes that `change` makes. */
export function tableAt<G extends GameTypes>(
  base: Table<G>,
  history: History<G>,
  change: (draft: TableDraft) => void = () => {},
): Opened<G> {
  const checkpoint = checkpointFor(history, base.notes.checkpoint);
  const table = update<Bookkeeping>(base, (draft) => {
    Object.assign(draft, { state: history.state, moves: history.text });
    Object.assign(draft.notes, { checkpoint });
    change(draft);
  }) as Table<G>;
  histories.set(table, history);
  return { table, history };
}
