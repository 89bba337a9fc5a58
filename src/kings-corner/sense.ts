import { takeFrom } from "../cards/pack";
import { demand } from "../core/shape";
import { isKing } from "./fit";
import { out } from "./points";
import { idleLimit } from "./rules";
import type { KingsCornerState } from "./types";

/** Throws `invalid-state` unless play can go on from this state, or has ended in it. */
export function checkSense(state: KingsCornerState): void {
  const { rules, players, ending } = state;
  for (const [seat, { hand, lateKings }] of players.entries()) {
    const held = takeFrom(hand.filter(isKing), lateKings).extra === undefined;
    demand(held, `players.${seat}.lateKings`, "hold only kings of the hand");
  }
  const cardless = out(state);
  if (ending === "out") demand(cardless.length === 1, "players", "have just one empty hand at this ending");
  else
    demand(cardless.length === 0, `players.${cardless[0]}.hand`, "have cards: an empty hand ends the game");
  const limit = idleLimit(rules, players.length);
  demand(
    state.idleTurns >= limit === (ending === "blocked"),
    "idleTurns",
    `reach ${limit} only in a blocked game`,
  );
}
