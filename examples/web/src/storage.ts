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
