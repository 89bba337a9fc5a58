import { type ReactNode, useState } from "react";
import { MAX_NAME } from "../../shared/names";
import { recall, remember } from "../storage";

interface Props {
  /** The words on each button, and what it does with the name. Enter presses the first. */
  readonly actions: readonly (readonly [words: string, onName: (name: string) => void])[];
  readonly disabled?: boolean;
}

/** Asks for the name that others will see, and remembers it for next time. */
export function NameForm({ actions, disabled }: Props): ReactNode {
  const [name, setName] = useState(() => recall("name") ?? "");
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        remember("name", name);
        const pressed = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement;
        actions[Number(pressed.value)]![1](name);
      }}
    >
      <label className="field">
        Your name
        <input required maxLength={MAX_NAME} value={name} onChange={({ target }) => setName(target.value)} />
      </label>
      {actions.map(([words], i) => (
        <button
          key={words}
          type="submit"
          value={i}
          className={i ? "button" : "button primary"}
          disabled={disabled}
        >
          {words}
        </button>
      ))}
    </form>
  );
}
