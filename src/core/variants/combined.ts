import { checkCard } from "../../cards/card";
import { fail, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Combined, Variant } from "../api/variant";
import type { Engine } from "../engine";
import { isRecord } from "../validation/json";
import { dataOf } from "./data";
import type { Hooks } from "./hooks";

/** Whether something fits once every `fits` hook has had its say. `usual` is the answer of the options. */
export function fitsUnderHooks<G extends GameTypes>(
  placement: G["placement"],
  usual: boolean,
  state: G["state"],
  hooks: Hooks<G>,
): boolean {
  return hooks.fits.reduce((fits, variant) => variant.fits(placement, fits, dataOf(state, variant)), usual);
}

/** The last variant that would refuse a placement even if everything before it allowed it. */
export function variantAgainst<G extends GameTypes>(
  placement: G["placement"],
  state: G["state"],
  hooks: Hooks<G>,
): Variant<G> | undefined {
  return hooks.fits.filter((variant) => !variant.fits(placement, true, dataOf(state, variant))).at(-1);
}

/** What the options and all the variants say about a state, a view or a working copy. It reads only what is public. */
export function combinedFor<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
): Combined<G> {
  return {
    fits: (asked) =>
      isRecord(asked)
        ? engine.fits(state, asked, hooks)
        : fail("invalid-options", `fits takes an object, not ${show(asked)}`),
    hasEffect: (card) =>
      engine.hasEffect(checkCard(card), state.rules) ||
      hooks.hasEffect.some((variant) => variant.hasEffect(card, dataOf(state, variant))),
  };
}
