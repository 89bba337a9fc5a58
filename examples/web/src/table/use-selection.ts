import { useEffect, useState } from "react";

/** What the player has picked out so far. It lapses when the view changes or Escape is pressed. */
export function useSelection<T>(view: object): [T | null, (selection: T | null) => void] {
  const [made, setMade] = useState<{ view: object; selection: T | null } | null>(null);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") setMade(null);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return [made?.view === view ? made.selection : null, (selection) => setMade({ view, selection })];
}
