import { useState, useSyncExternalStore } from "react";
import * as v from "valibot";

/** What the page remembers when the browser's storage is blocked or full; it lasts until a reload. */
const unsaved = new Map<string, string>();

/** The text stored under a key, or `null`. */
export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`cardshed.${key}`);
  } catch {
    return null;
  }
}

/** Stores text under a key, and says whether it will outlast the page. */
export function remember(key: string, text: string): boolean {
  try {
    localStorage.setItem(`cardshed.${key}`, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

function onStorage(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** The text stored under a key, kept up to date as other tabs change it. */
export function useRecalled(key: string): string | null {
  return useSyncExternalStore(onStorage, () => recall(key));
}

/** The JSON stored under a key, or `initial` if there is none of this shape. */
export function recallJson<T>(key: string, schema: v.GenericSchema<unknown, T>, initial: T): T {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), recall(key));
  return stored.success ? stored.output : initial;
}

/** State that outlasts the page. */
export function useRemembered<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recallJson(key, schema, initial));
  const change = (next: T): void => {
    remember(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, change];
}
