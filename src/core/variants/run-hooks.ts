// The one way from a game's `perform` to the hooks that change a game, and back.
import type { Card } from "../../cards/card";
import { fail, shorten } from "../../errors";
import type { CommonEvent, GameTypes } from "../api/types";
import type { Actions, Variant } from "../api/variant";
import type { PerformContext } from "../engine";
import { moveFor } from "./choices";
import { copyMove, watched } from "./hook-state";

/** What a move has done so far, and what the variants have asked of the rest of it. A game may add fields. */
export interface Outcome {
  /** The played cards that still have their effects. */
  readonly played: readonly Card[];
  /** The cards that the rules had the mover draw. */
  readonly drawn: readonly Card[];
  /** The seat that was given to `setTurn`, and the event to add if it does go next. */
  readonly next?: { readonly seat: number; readonly events: readonly CommonEvent[] };
}

/** One call of a hook, which its actions work on. */
export interface HookCall<G extends GameTypes, O extends Outcome> {
  readonly variant: Variant<G>;
  /** The working copy. */
  readonly state: G["state"];
  readonly mover: number;
  readonly context: PerformContext<G>;
  /** An action replaces this in order to change the rest of the move. */
  outcome: O;
  /** Every action starts with this, which throws if the hook has already returned. */
  readonly begin: (action: string) => void;
}

/** Runs one hook of each variant that has it, with the actions that `actionsFor` makes. It returns the new outcome. */
export function runHooks<G extends GameTypes, O extends Outcome>(
  hook: "afterMove" | "afterDraw",
  actionsFor: (call: HookCall<G, O>) => Actions<G>,
  state: G["state"],
  move: G["move"],
  before: O,
  context: PerformContext<G>,
): O {
  let outcome = before;
  for (const variant of context.hooks[hook]) {
    let isRunning = true;
    const begin = (action: string): void => {
      if (!isRunning)
        fail("invalid-state", `${shorten(variant.name)} called ${action} after its ${hook} had returned`);
    };
    const call = { variant, state, mover: move.player, context, outcome, begin };
    const shown = moveFor(variant, copyMove(move), context.askedBy);
    try {
      variant[hook]!(watched(state, move.player, context), shown, actionsFor(call));
    } finally {
      isRunning = false;
    }
    outcome = call.outcome;
  }
  return outcome;
}
