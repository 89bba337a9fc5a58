import { takeFrom } from "../cards/pack";
import { countSeated } from "../core/seats";
import { requireThat } from "../core/validation/state-schema";
import { isKing } from "./fit";
import { idleLimit } from "./options";
import { out } from "./points";
import type { KingsCornerState } from "./types";

/** Throws `invalid-state` unless play can go on from this state, or has ended in it. */
export function checkConsistency(state: KingsCornerState): void {
  const { rules, players, ending } = state;
  for (const [seat, { hand, lateKings }] of players.entries()) {
    const held = takeFrom(hand.filter(isKing), lateKings).extra === undefined;
    requireThat(held, `players.${seat}.lateKings`, "hold only kings of the hand");
  }
  const [cardless] = out(state);
  const seated = countSeated(state);
  if (ending === "out") {
    requireThat(cardless !== undefined, "players", "have an empty hand at this ending");
  } else {
    requireThat(
      cardless === undefined,
      `players.${cardless}.hand`,
      "have cards: an empty hand ends the game",
    );
    requireThat(seated > 1 || ending === "resigned", "resigned", "leave two seats in the game");
  }
  const limit = idleLimit(rules, seated);
  requireThat(
    state.idleTurns >= limit === (ending === "blocked"),
    "idleTurns",
    `reach ${limit} only in a blocked game`,
  );
}
