import { type Draft, freeze, produce } from "immer";

/** A frozen copy of some data with the changes that `recipe` makes. It shares the parts that did not change. */
export function update<T>(data: T, recipe: (draft: Draft<T>) => void): T {
  // `produce` alone does not freeze its result in an app that has called immer's `setAutoFreeze(false)`.
  return freeze(produce(data, recipe), true);
}
