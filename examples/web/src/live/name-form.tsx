import { type ReactNode, useState } from "react";
import { MAX_NAME } from "../../shared/names";
import { recall, remember } from "../storage";

interface Props {
  /** The words on the button. */
  readonly action: string;
  readonly disabled?: boolean;
  readonly onName: (name: string) => void;
}

/** Asks for the name that others will see, and remembers it for next time. */
export function NameForm({ action, disabled, onName }: Props): ReactNode {
  const [name, setName] = useState(() => recall("name") ?? "");
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        remember("name", name);
        onName(name);
      }}
    >
      <label className="field">
        Your name
        <input required maxLength={MAX_NAME} value={name} onChange={({ target }) => setName(target.value)} />
      </label>
      <button type="submit" className="button primary" disabled={disabled}>
        {action}
      </button>
    </form>
  );
}
