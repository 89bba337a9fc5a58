import type { Card } from "../cards/card";
import { rankIndex } from "../cards/order";
import type { PerformContext } from "../core/engine";
import { beginTurn, takeFromStock } from "../core/moves/steps";
import { fromDealersLeft } from "../core/seats";
import type { WorkingCopy } from "../core/state/working-copy";
import type { Palace, PalacePlayer, PalaceState } from "./types";

/** For starting, ranks run 3, 4 … K, A, 2, joker. */
function lowness(card: Card): number {
  return card[0] === "2" ? rankIndex("A") + 0.5 : rankIndex(card);
}

function lowestIn(cards: readonly Card[]): Card {
  return cards.reduce((lowest, card) => (lowness(card) < lowness(lowest) ? card : lowest));
}

/** The first seat to be offered a card of the lowest rank on offer. */
function holderOfLowest(offers: readonly (readonly [seat: number, card: Card])[]): number {
  const lowest = lowestIn(offers.map(([, card]) => card));
  return offers.find(([, card]) => card === lowest)![0];
}

function handOffers(players: readonly PalacePlayer[], seats: readonly number[]): [number, Card][] {
  return seats.map((seat) => [seat, lowestIn(players[seat]!.hand)]);
}

/** The starter under `"firstDealt"`, from the cards as they were dealt. */
export function firstDealt(players: readonly PalacePlayer[], dealer: number): number {
  const seats = fromDealersLeft(dealer, players.length);
  const faceUp = players[0]!.faceUp.flatMap((_, slot) =>
    seats.flatMap((seat): [number, Card][] => {
      const card = players[seat]!.faceUp[slot];
      return card ? [[seat, card]] : [];
    }),
  );
  return holderOfLowest([...faceUp, ...handOffers(players, seats)]);
}

/** A card of the rank that the seat must open the game with, if it must. */
export function forcedOpening(state: PalaceState, seat: number): Card | undefined {
  return !state.opened && state.rules.opening === "lowest" ? lowestIn(state.players[seat]!.hand) : undefined;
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
    starter = holderOfLowest(handOffers(state.players, fromDealersLeft(state.dealer, state.players.length)));
    context.revealed = true;
  }
  beginTurn(state, starter, context);
}
