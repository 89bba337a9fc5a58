// These loop by index, which on lists of a few cards is quicker than the built-in methods. A state's lists are
// frozen, and V8 reads those slowly but spreads them quickly, so a loop over one starts with a spread.

/** As `indexOf`, which on Node 20 is slow on a list of strings of one length, as cards are. */
export function indexIn<T>(list: readonly T[], item: T): number {
  const all = [...list];
  for (let i = 0; i < all.length; i++) if (all[i] === item) return i;
  return -1;
}

/** The list less its first entry equal to `item`, if it has one. */
export function withoutOne<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return list;
  const rest = [...list];
  let at = 0;
  while (at < rest.length && rest[at] !== item) at++;
  if (at === rest.length) return list;
  for (; at + 1 < rest.length; at++) rest[at] = rest[at + 1]!;
  rest.pop();
  return rest;
}

/** The list less one equal entry for each of `items`. */
export function without<T>(list: readonly T[], items: readonly T[]): readonly T[] {
  let rest = list;
  for (let i = 0; i < items.length; i++) rest = withoutOne(rest, items[i]!);
  return rest;
}

/** A new list of the entries of both. */
export function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  const head = [...first];
  const tail = [...second];
  const all = new Array<T>(head.length + tail.length);
  for (let i = 0; i < head.length; i++) all[i] = head[i]!;
  for (let i = 0; i < tail.length; i++) all[head.length + i] = tail[i]!;
  return all;
}

/** A new list of the first `count` entries. */
export function firstOf<T>(list: readonly T[], count: number): T[] {
  const part = [...list];
  while (part.length > count) part.pop();
  return part;
}

/** The entries of the slots that hold one. */
export function filled<T>(slots: readonly (T | null)[]): T[] {
  const entries: T[] = [];
  for (const entry of [...slots]) if (entry !== null) entries.push(entry);
  return entries;
}

/** `make(0)`, `make(1)` and so on. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let i = 0; i < count; i++) list.push(make(i));
  return list;
}

/** Every way to take `size` entries of a sorted list, counting entries of one `key` as the same. */
export function combinations<T>(sorted: readonly T[], size: number, key: (item: T) => number): T[][] {
  const found: T[][] = [];
  const keys = sorted.map(key);
  const taken = new Array<T>(size);
  const extend = (from: number, count: number): void => {
    if (count === size) {
      found.push(taken.slice());
      return;
    }
    for (let i = from; i <= sorted.length - size + count; i++) {
      if (i > from && keys[i] === keys[i - 1]) continue;
      taken[count] = sorted[i]!;
      extend(i + 1, count + 1);
    }
  };
  extend(0, 0);
  return found;
}

/** The empty list of cards. */
export const NO_CARDS: readonly never[] = /* @__PURE__ */ Object.freeze([]);
