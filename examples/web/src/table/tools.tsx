import type { ReactNode } from "react";
import type { Snapshot } from "../../shared/snapshot";

/** The buttons that both games have. */
export function Tools({ snapshot, onUndo }: { readonly snapshot: Snapshot; onUndo(): void }): ReactNode {
  return (
    <button
      type="button"
      className="button"
      aria-keyshortcuts="U"
      disabled={!snapshot.canUndo}
      onClick={onUndo}
    >
      Undo
    </button>
  );
}
