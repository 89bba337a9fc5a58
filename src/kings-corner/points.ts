import type { SuitedRank } from "../cards/card";
import { clockwiseFrom, isAbsent } from "../core/seats";
import type { KingsCornerRules, ScoringTable } from "./options";
import type { KingsCornerState } from "./types";

const SCORINGS: Readonly<Record<Exclude<KingsCornerRules["scoring"], ScoringTable>, ScoringTable>> = {
  kings: { A: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, T: 1, J: 1, Q: 1, K: 10 },
  faceValue: { A: 25, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: 10, Q: 10, K: 10 },
  highAces: { A: 50, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5, 7: 5, 8: 5, 9: 5, T: 10, J: 10, Q: 10, K: 10 },
};

/** What a card of each rank costs under some rules. */
export function scoringOf({ scoring }: KingsCornerRules): ScoringTable {
  return typeof scoring === "string" ? SCORINGS[scoring] : scoring;
}

/** The points by seat: the values of the cards in hand, plus king penalties. Those who outlast all others pay for no cards. */
export function points(state: KingsCornerState): number[] {
  const costs = scoringOf(state.rules);
  return state.players.map(({ hand, penalty }) =>
    state.ending === "resigned"
      ? penalty
      : hand.reduce((sum, card) => sum + costs[card[0] as SuitedRank], penalty),
  );
}

/** The seats that have played all their cards, clockwise from the last mover. */
export function out(state: KingsCornerState): number[] {
  const { players, turn } = state;
  return clockwiseFrom(turn, players.length).filter(
    (seat) => players[seat]!.hand.length === 0 && !isAbsent(state, seat),
  );
}
