// A state's lists are frozen. Node 20 spreads a frozen list quickly but reads it slowly, so hot code spreads it first.

/** The list without its first entry that equals `item`. If there is none, the list itself is returned. */
export function withoutOne<T>(list: readonly T[], item: T): readonly T[] {
  const at = list.indexOf(item);
  return at < 0 ? list : [...list].filter((_, index) => index !== at);
}

/** The list without one equal entry for each of `items`. */
export function without<T>(list: readonly T[], items: readonly T[]): readonly T[] {
  return items.reduce(withoutOne<T>, list);
}

/** The first entry of a list for each `key`. */
export function distinctBy<T>(list: readonly T[], key: (item: T) => string): T[] {
  const seen = new Set<string>();
  return list.filter((item) => {
    const own = key(item);
    return !seen.has(own) && seen.add(own);
  });
}

/** The entries of the slots that hold one. */
export function filled<T>(slots: readonly (T | null)[]): T[] {
  return [...slots].filter((entry) => entry !== null);
}

/** The list of `make(0)`, `make(1)` and so on. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let i = 0; i < count; i++) list.push(make(i));
  return list;
}

/** Every way to take `size` entries from a sorted list. Entries with the same `key` count as the same. */
export function combinations<T>(sorted: readonly T[], size: number, key: (item: T) => number): T[][] {
  const found: T[][] = [];
  const extend = (taken: T[], from: number): void => {
    if (taken.length === size) found.push(taken);
    else {
      for (let i = from; i <= sorted.length - size + taken.length; i++) {
        if (i === from || key(sorted[i]!) !== key(sorted[i - 1]!)) extend([...taken, sorted[i]!], i + 1);
      }
    }
  };
  extend([], 0);
  return found;
}

/** The empty list of cards. */
export const NO_CARDS: readonly never[] = /* @__PURE__ */ Object.freeze([]);
