import type { Card, Rank } from "../cards/card";
import { ALL_RANKS, rankIndex } from "../cards/order";
import type { PerformContext } from "../core/engine";
import { fromDealersLeft } from "../core/seats";
import { beginTurn, takeFromStock } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import type { PalaceRules } from "./options";
import { seatFrom } from "./turn-order";
import type { Palace, PalaceState } from "./types";

/** For starting, ranks run 3, 4 … K, A, 2, joker. Under `starterSkipsWild` the wild ones come after the rest. */
export function startingOrder(card: Card | Rank, rules: PalaceRules): number {
  const order = card[0] === "2" ? rankIndex("A") + 0.5 : rankIndex(card);
  return rules.starterSkipsWild && rules.specials[card[0] as Rank].includes("wild")
    ? order + ALL_RANKS.length
    : order;
}

function lowestIn(cards: readonly Card[], rules: PalaceRules): Card {
  return cards.reduce((lowest, card) =>
    startingOrder(card, rules) < startingOrder(lowest, rules) ? card : lowest,
  );
}

type Holding = readonly [seat: number, card: Card];

/** Of some cards and who holds each, the seat of the first one that has the lowest rank. */
function holderOfLowest(holdings: readonly Holding[], rules: PalaceRules): number {
  const lowest = lowestIn(
    holdings.map(([, card]) => card),
    rules,
  );
  return holdings.find(([, card]) => card === lowest)![0];
}

function handCards({ players, dealer }: PalaceState): Holding[] {
  return fromDealersLeft(dealer, players.length).flatMap((seat) =>
    players[seat]!.hand.map((card): Holding => [seat, card]),
  );
}

/** The starter under `"firstDealt"`, from the cards as they were dealt. */
export function firstDealt(state: PalaceState): number {
  const { players, dealer, rules } = state;
  const faceUp = players[0]!.faceUp.flatMap((_, slot) =>
    fromDealersLeft(dealer, players.length).flatMap((seat): Holding[] => {
      const card = players[seat]!.faceUp[slot];
      return card ? [[seat, card]] : [];
    }),
  );
  return holderOfLowest([...faceUp, ...handCards(state)], rules);
}

/** Whether the next move must be a play of the starter's lowest rank. */
export function isOpeningForced({ opened, rules }: PalaceState): boolean {
  return !opened && rules.opening === "lowest";
}

/** A card of the rank that the seat must open the game with, if it must. */
export function forcedOpening(state: PalaceState, seat: number): Card | undefined {
  return isOpeningForced(state) ? lowestIn(state.players[seat]!.hand, state.rules) : undefined;
}

/** Starts the play phase. A variant may have `chosen` who starts. */
export function beginPlay(
  state: WorkingCopy<PalaceState>,
  context: PerformContext<Palace>,
  chosen?: number,
): void {
  state.phase = "play";
  const [card] = context.rules.opening === "turnUp" ? takeFromStock(state, 1, context) : [];
  if (card) {
    state.pile = [card];
    context.events?.push({ type: "turnedUp", card });
  }
  let starter = chosen ?? state.turn;
  if (chosen === undefined && context.rules.starter === "lowestInHand") {
    starter = holderOfLowest(handCards(state), context.rules);
    context.revealed = true;
  }
  if (chosen === undefined && context.hooks.starter) {
    starter = context.hooks.starter(state, starter);
    context.revealed = true;
  }
  beginTurn(state, seatFrom(state, starter), context);
}
