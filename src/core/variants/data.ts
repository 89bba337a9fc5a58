// Variants' own data. It is checked as it is set, so that a state which holds it can always be loaded again.
import { freeze } from "immer";
import { failAt, shorten } from "../../errors";
import type { CommonState, Json } from "../api/types";
import { copyJson, isLongerThan, MAX_DATA_DEPTH, overlaid } from "../validation/json";

type VariantData = CommonState["variantData"];

/** The most that all variants' data may take as JSON, in bytes. It leaves a saved game room for its cards. */
const MAX_DATA_BYTES = 990_000;

/** One variant's data, or `null` if it has none. */
export function dataOf(all: VariantData, name: string): Json {
  return Object.hasOwn(all, name) ? all[name]! : null;
}

/** All variants' data, with a frozen copy of `value` as one variant's. */
export function withData(all: VariantData, name: string, value: unknown): VariantData {
  const field = `variantData.${shorten(name)}`;
  const next = overlaid(all, { [name]: frozenJson(value, field, dataOf(all, name)) });
  if (isLongerThan(JSON.stringify(next), MAX_DATA_BYTES)) {
    failAt("invalid-options", field, `is too large to save: the limit is ${MAX_DATA_BYTES} bytes`);
  }
  return Object.freeze(next);
}

/** A frozen copy of a variant's value. It shares the parts that it has in the same place as `earlier`. */
export function frozenJson(value: unknown, field: string, earlier?: Json): Json {
  return freeze(copyJson(value, "invalid-options", field, MAX_DATA_DEPTH, earlier), true);
}
