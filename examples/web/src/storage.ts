import { useSyncExternalStore } from "react";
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
  } catch {
    unsaved.set(key, text);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
  return !unsaved.has(key);
}

function onStorage(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** The text stored under a key, kept up to date as any tab changes it. */
export function useRecalled(key: string): string | null {
  return useSyncExternalStore(onStorage, () => recall(key));
}

/** A JSON value that outlasts the page, and that all tabs share. */
export interface Stored<T> {
  readonly use: () => T;
  /** Changes the value that is stored now, which may be newer than the one on this tab's screen. */
  readonly update: (change: (value: T) => T) => void;
}

/** The JSON under a key. It is `initial` while there is none of this shape. */
export function stored<T>(key: string, schema: v.GenericSchema<unknown, T>, initial: T): Stored<T> {
  const parse = (text: string | null): T => {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    return parsed.success ? parsed.output : initial;
  };
  return {
    use: () => parse(useRecalled(key)),
    update: (change) => void remember(key, JSON.stringify(change(parse(recall(key))))),
  };
}
