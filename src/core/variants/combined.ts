import { checkCard } from "../../cards/card";
import { fail, show } from "../../errors";
import type { GameTypes } from "../api/types";
import type { Combined, Variant } from "../api/variant";
import type { Engine, RuleHooks } from "../engine";
import { isRecord } from "../validation/json";
import { askWhether } from "./call-hook";
import { dataOf } from "./data";

/** What the options and all the variants say of a state, a view or a working copy. It reads only what is public. */
export function combinedFor<G extends GameTypes>(
  { actions }: Engine<G>,
  variants: readonly Variant<G>[],
  hooks: RuleHooks<G>,
  state: G["state"],
): Combined<G> {
  const rules = state.rules as Required<G["rules"]>;
  return {
    fits: (asked) =>
      isRecord(asked)
        ? actions.fits(state, asked, { rules, hooks })
        : fail("invalid-options", `fits takes an object, not ${show(asked)}`),
    hasEffect: (card) =>
      actions.hasEffect(checkCard(card), rules) ||
      variants.some(
        (variant) =>
          variant.hasEffect &&
          askWhether(variant, "hasEffect", card, dataOf(state.variantData, variant.name)),
      ),
  };
}
