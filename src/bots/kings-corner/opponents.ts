import { packOf } from "../../cards/pack";
import { SIDES } from "../../cards/spots";
import type { KingsCorner, SeatView } from "../../index";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import type { CompactPolicy } from "../search/rollouts";
import { greedyAction, hoardingAction } from "./compact-policies";

/** About how many cards, for each deck, a player who plays all they can is left holding. */
const USUAL_HAND = 5;

/** The chance that a player hoards, before everyone has had a turn to show it. */
const CHANCE_AT_FIRST = 0.3;

/** Multiples of this spread evenly between 0 and 1, however few samples there are. */
const GOLDEN_RATIO = 0.618034;

/** By seat: the chance that it is holding cards back, judged by how many of those that it was given it still has. */
function chancesOfHoarding({ rules, players, stock, emptySeats = [] }: SeatView<KingsCorner>): number[] {
  const given = (packOf(rules).length - SIDES.length - stock.length) / (players.length - emptySeats.length);
  const usual = Math.min(0.6 * given, USUAL_HAND * rules.decks);
  const most = given < rules.handSize + rules.drawCount ? CHANCE_AT_FIRST : 1;
  return players.map(({ hand }) => Math.min(most, (1.5 * (hand.length - usual)) / (given - usual) - 0.25));
}

/** For each sample, a policy in which the viewer plays in its `own` style, and each other seat as `greedy` or `hoarder`. */
export function imagineOthers(
  view: SeatView<KingsCorner>,
): (own: CompactPolicy<CompactKingsCorner>, sample: number) => CompactPolicy<CompactKingsCorner> {
  const chances = chancesOfHoarding(view);
  const { viewer } = view;
  return (own, sample) => {
    const luck = (sample * GOLDEN_RATIO) % 1;
    return (game) => {
      if (game.turn === viewer) return own(game);
      return luck < chances[game.turn]! ? hoardingAction(game) : greedyAction(game);
    };
  };
}
