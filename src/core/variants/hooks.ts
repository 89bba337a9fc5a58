import { freeze } from "immer";
import type { CommonState, GameTypes } from "../api/types";
import type { Variant } from "../api/variant";

/** The hooks that every game calls. */
export const COMMON_HOOKS: readonly HookName[] = [
  "suits",
  "data",
  "isData",
  "fits",
  "hasEffect",
  "takesOver",
  "choices",
  "allow",
  "explain",
  "afterMove",
  "afterDraw",
  "onResign",
  "endsGame",
  "points",
  "finalPoints",
  "places",
  "status",
  "replaces",
  "suitsMatter",
  "rateChoice",
];

/** The name of a hook. */
export type HookName = Exclude<keyof Variant<GameTypes>, "name" | "game" | "settings" | "text">;

/** A game's variants, and under the name of each hook those that have it, in the order that they run. */
export type Hooks<G extends GameTypes> = {
  readonly [Name in HookName]: readonly (Variant<G> & Required<Pick<Variant<G>, Name>>)[];
} & {
  readonly variants: readonly Variant<G>[];
  /** What states store as `variants`. */
  readonly names: readonly string[];
  /** What states store as `variantSettings`. */
  readonly settings: CommonState["variantSettings"];
};

/** Sorts some variants by the hooks that they have. `ownHooks` are those that only their game calls. */
export function hooksOf<G extends GameTypes>(
  variants: readonly Variant<G>[],
  ownHooks: readonly HookName[],
): Hooks<G> {
  const byHook = [...COMMON_HOOKS, ...ownHooks].map((hook) => [
    hook,
    variants.filter((variant) => variant[hook]),
  ]);
  const settings = variants.flatMap(({ name, settings }) => (settings ? [[name, settings]] : []));
  return {
    ...Object.fromEntries(byHook),
    variants,
    names: freeze(variants.map(({ name }) => name)),
    settings: settings.length > 0 ? freeze(Object.fromEntries(settings)) : undefined,
  };
}

/** Whether a variant might tell apart two moves that differ only by suit. One that does not say is assumed to. */
export function suitsMatter<G extends GameTypes>({ variants }: Hooks<G>, view: G["view"]): boolean {
  return variants.some((variant) => variant.suitsMatter?.(view) ?? true);
}
