// These loop by index: on Node 20, `slice`, `filter` and `for…of` are many times slower on frozen arrays.

/** The list less its first entry equal to `item`, if it has one. */
export function withoutOne<T>(list: readonly T[], item: T): readonly T[] {
  const at = list.indexOf(item);
  if (at < 0) return list;
  const rest = new Array<T>(list.length - 1);
  for (let i = 0; i < rest.length; i++) rest[i] = list[i < at ? i : i + 1]!;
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
  const all = new Array<T>(first.length + second.length);
  for (let i = 0; i < first.length; i++) all[i] = first[i]!;
  for (let i = 0; i < second.length; i++) all[first.length + i] = second[i]!;
  return all;
}

/** A new list of the first `count` entries. */
export function firstOf<T>(list: readonly T[], count: number): T[] {
  const part = new Array<T>(count);
  for (let i = 0; i < count; i++) part[i] = list[i]!;
  return part;
}

/** The entries of the slots that hold one. */
export function filled<T>(slots: readonly (T | null)[]): T[] {
  const entries: T[] = [];
  for (let i = 0; i < slots.length; i++) if (slots[i] !== null) entries.push(slots[i]!);
  return entries;
}

/** `make(0)`, `make(1)` and so on. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let i = 0; i < count; i++) list.push(make(i));
  return list;
}

/** Every way to take `size` entries of a sorted list, counting entries of one `key` as the same. */
export function choices<T>(sorted: readonly T[], size: number, key: (item: T) => number): T[][] {
  const found: T[][] = [];
  const taken: T[] = [];
  const extend = (from: number): void => {
    if (taken.length === size) {
      found.push([...taken]);
      return;
    }
    for (let i = from; i <= sorted.length - size + taken.length; i++) {
      if (i > from && key(sorted[i]!) === key(sorted[i - 1]!)) continue;
      taken.push(sorted[i]!);
      extend(i + 1);
      taken.pop();
    }
  };
  extend(0);
  return found;
}
