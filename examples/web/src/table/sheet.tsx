import { type ReactNode, useState } from "react";

interface Props {
  /** Any button with this `popoverTarget` opens it too. */
  readonly id: string;
  readonly title: string;
  /** A count on the button, for what needs attention. */
  readonly badge?: number;
  readonly children: ReactNode;
}

/** A button in the header, and the panel that it opens over the table. */
export function Sheet({ id, title, badge = 0, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="link" popoverTarget={id}>
        {title}
        {badge > 0 && <span className="count">{badge}</span>}
      </button>
      <div
        id={id}
        popover="auto"
        role="dialog"
        aria-label={title}
        className="sheet"
        onBeforeToggle={({ newState }) => setOpen(newState === "open")}
      >
        <div className="panel">
          <h2>
            {title}
            <button type="button" className="link" popoverTarget={id}>
              Close
            </button>
          </h2>
          {open && children}
        </div>
      </div>
    </>
  );
}
