import { type Card, checkCard, type Rank } from "../cards/card";
import { ALL_RANKS, rankIndex } from "../cards/order";
import type { PerformContext } from "../core/engine";
import { fromDealersLeft } from "../core/seats";
import { beginTurn, takeFromStock } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { eventOf } from "../core/variants/actions";
import { dataOf } from "../core/variants/data";
import { readOnly } from "../core/variants/hook-state";
import type { Hooks } from "../core/variants/hooks";
import type { Outcome } from "../core/variants/run-hooks";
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

/** A function that gives a card's place in the starting order under the variants. */
function orderUnderHooks(state: PalaceState, hooks: Hooks<Palace>): (card: Card) => number {
  return (card) =>
    hooks.startingOrder.reduce(
      (usual, variant) => variant.startingOrder(checkCard(card), usual, dataOf(state, variant)),
      startingOrder(card, state.rules),
    );
}

/** The first of some items for which `order` is lowest. */
function lowest<T>(items: readonly T[], order: (item: T) => number): T {
  return items.reduce((best, item) => (order(item) < order(best) ? item : best));
}

type Holding = readonly [seat: number, card: Card];

function holderOfLowest(holdings: readonly Holding[], state: PalaceState, hooks: Hooks<Palace>): number {
  const order = orderUnderHooks(state, hooks);
  return lowest(holdings, ([, card]) => order(card))[0];
}

function handCards({ players, dealer }: PalaceState): Holding[] {
  return fromDealersLeft(dealer, players.length).flatMap((seat) =>
    players[seat]!.hand.map((card): Holding => [seat, card]),
  );
}

/** The starter under `"firstDealt"`, from the cards as they were dealt. */
export function firstDealt(state: PalaceState, hooks: Hooks<Palace>): number {
  const { players, dealer } = state;
  const faceUp = players[0]!.faceUp.flatMap((_, slot) =>
    fromDealersLeft(dealer, players.length).flatMap((seat): Holding[] => {
      const card = players[seat]!.faceUp[slot];
      return card ? [[seat, card]] : [];
    }),
  );
  return holderOfLowest([...faceUp, ...handCards(state)], state, hooks);
}

/** Whether the next move must be a play of the starter's lowest rank. */
export function isOpeningForced({ opened, rules }: Pick<PalaceState, "opened" | "rules">): boolean {
  return !opened && rules.opening === "lowest";
}

/** A card of the rank that the seat must open the game with, if it must. */
export function forcedOpening(state: PalaceState, seat: number): Card | undefined {
  if (!isOpeningForced(state)) return undefined;
  return lowest(state.players[seat]!.hand, (card) => startingOrder(card, state.rules));
}

/** The seat that starts by the options and the variants' `starter` hooks. */
function findStarter(state: PalaceState, context: PerformContext<Palace>): number {
  const { hooks } = context;
  const isByHand = state.rules.starter === "lowestInHand";
  context.revealed ||= isByHand || hooks.starter.length > 0;
  return hooks.starter.reduce(
    (usual, variant) =>
      variant.starter(readOnly(state), usual, dataOf(state, variant), {
        startingOrder: orderUnderHooks(state, hooks),
        emit: (detail) => void context.events?.push(eventOf(variant, detail)),
      }),
    isByHand ? holderOfLowest(handCards(state), state, hooks) : state.turn,
  );
}

/** Starts the play phase. A variant may have `chosen` who starts. */
export function beginPlay(
  state: WorkingCopy<PalaceState>,
  context: PerformContext<Palace>,
  chosen?: Outcome["next"],
): void {
  state.phase = "play";
  const [card] = state.rules.opening === "turnUp" ? takeFromStock(state, 1, context) : [];
  if (card) {
    state.pile = [card];
    context.events?.push({ type: "turnedUp", card });
  }
  context.events?.push(...(chosen?.events ?? []));
  beginTurn(state, seatFrom(state, chosen?.seat ?? findStarter(state, context)), context);
}
