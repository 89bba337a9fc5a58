import type { ReactNode } from "react";

/** A link to pass on, which is selected for copying when it gets the focus. */
export function LinkField({ label, link }: { readonly label: string; readonly link: string }): ReactNode {
  return (
    <label className="field">
      {label}
      <input readOnly value={link} onFocus={({ target }) => target.select()} />
    </label>
  );
}
