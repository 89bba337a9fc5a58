// The variants' own data. It is checked as it is set, so that a state which holds it can always be loaded again.
import { freeze } from "immer";
import { failAt, shorten } from "../../errors";
import type { CommonState, Json } from "../api/types";
import { update } from "../update";
import { copyJson, isLongerThan, MAX_DATA_DEPTH } from "../validation/json";

type HasData = Pick<CommonState, "variantData">;

type Named = { readonly name: string };

/** The most that all variants' data may take as JSON, in bytes. It leaves a saved game room for its cards. */
const MAX_DATA_BYTES = 990_000;

/** One variant's data, or `null` if it has none. */
export function dataOf({ variantData }: HasData, { name }: Named): Json {
  return Object.hasOwn(variantData, name) ? variantData[name]! : null;
}

/** Replaces one variant's data in a working copy. */
export function setData(state: HasData, variant: Named, value: unknown): void {
  const field = `variantData.${shorten(variant.name)}`;
  const data = frozenJson(value, field, dataOf(state, variant));
  const variantData = update<Record<string, unknown>>(state.variantData, (all) => {
    all[variant.name] = data;
  });
  if (isLongerThan(JSON.stringify(variantData), MAX_DATA_BYTES))
    failAt("invalid-options", field, `is too large to save: the limit is ${MAX_DATA_BYTES} bytes`);
  Object.assign(state, { variantData });
}

/** A frozen copy of a value from a variant. Parts that `earlier` has in the same place are shared, not copied. */
export function frozenJson(value: unknown, field: string, earlier?: Json): Json {
  return freeze(copyJson(value, "invalid-options", field, MAX_DATA_DEPTH, earlier), true);
}
