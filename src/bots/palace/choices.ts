// How the characters make the choices that variants ask for.
import { rankIndex } from "../../cards/order";
import {
  type Palace,
  type PalaceMove,
  type PalacePlayer,
  RANKS,
  type Rank,
  type SeatView,
} from "../../index";
import { effectsOf, goesOn } from "../../palace/fit";
import { cardCount } from "../../palace/zones";
import type { Trait } from "../policy";
import { groupOf } from "../search/groups";

type Position = Palace["state"] | Palace["view"];

/** Gives a whole number, and the choice with the lowest is the best. */
type Cost = (position: Position, choice: string) => number;

/** Less than any difference between two plays of `greedy`, so that it decides only among the choices of one. */
const WEIGHT = 1 / 32;

/** More than any cost is above or below 0. */
const COST_LIMIT = 256;

function bySeat(cost: (player: PalacePlayer) => number): Cost {
  return ({ players }, choice) => {
    const player = players[Number(choice)];
    return player ? cost(player as PalacePlayer) : 0;
  };
}

/** About how many ranks could follow a declared one. */
const answersTo: Cost = ({ rules, variantData }, choice) => {
  const declared = RANKS.find((rank) => rank === choice);
  if (!declared || effectsOf(declared, rules).transparent) return RANKS.length;
  const { reset, lower } = effectsOf(declared, rules);
  const isInverted = variantData.invert === true && !reset && !lower;
  const follows = (rank: Rank): boolean =>
    isInverted
      ? effectsOf(rank, rules).wild || rankIndex(rank) <= rankIndex(declared)
      : goesOn(rank, declared, rules);
  return RANKS.filter(follows).length;
};

/** The variants of `cardshed/variants` that ask for a choice. */
const COSTS: readonly (readonly [name: string, cost: Cost])[] = /* @__PURE__ */ (() => [
  ["attack", bySeat(cardCount)],
  ["swapHands", bySeat(({ hand }) => hand.length)],
  ["chooseNext", bySeat((player) => -cardCount(player))],
  ["declaredWild", answersTo],
])();

/** The cost of a move's choice, if it is one of those variants that asks for it. */
function costOf({ variantSettings, variantData }: Position, move: PalaceMove): Cost | undefined {
  if (move.type !== "play") return undefined;
  const asks = (name: string): boolean => {
    const settings = variantSettings?.[name] as { rank?: string; victim?: string } | undefined;
    const lands = settings?.rank === move.cards.at(-1)![0];
    if (name !== "attack") return lands;
    // The data of an attack is the seat that has to answer it, and the answer attacks in its turn.
    return settings?.victim === "chosen" && (lands || typeof variantData.attack === "number");
  };
  return COSTS.find(([name]) => asks(name))?.[1];
}

/**
 * Rates a move's `choice`: it attacks the seat with the fewest cards, swaps for the smallest hand, gives the turn to
 * the seat with the most cards, and declares the rank that is hardest to follow. Ties and other choices go by chance.
 */
export const choiceWorth: Trait<Palace> = (position, move, random) => {
  if (move.choice === undefined) return 0;
  const cost = costOf(position, move)?.(position, move.choice) ?? 0;
  return (WEIGHT * (random() - cost)) / COST_LIMIT;
};

/**
 * Ranked moves in the order that a search should take them up: each with its best choice, and after those the other
 * choices, where {@link choiceWorth} could only guess.
 */
export function worthSearching(view: SeatView<Palace>, moves: readonly PalaceMove[]): PalaceMove[] {
  const seen = new Map<string, number>();
  const rounds: PalaceMove[][] = [];
  for (const move of moves) {
    const { choice, ...rest } = move;
    const group = choice === undefined ? undefined : groupOf(view, rest);
    const round = (group && seen.get(group)) || 0;
    if (group) seen.set(group, round + 1);
    if (round === 0 || !costOf(view, move)) rounds[round] = [...(rounds[round] ?? []), move];
  }
  return rounds.flat();
}
