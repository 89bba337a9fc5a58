// The actions that both games give to hooks. A hook may pass anything, so each action checks its arguments.
import type { Card } from "../../cards/card";
import { takeFrom } from "../../cards/pack";
import { fail, shorten, show } from "../../errors";
import type { CommonEvent, CommonState, GameTypes, Transfer } from "../api/types";
import type { Combined, CommonActions } from "../api/variant";
import type { PerformContext } from "../engine";
import { checkSeat, isIndex, seatsInGame } from "../seats";
import { combinedFor } from "./combined";
import { dataOf, frozenJson, setData } from "./data";
import type { HookCall, Outcome } from "./run-hooks";

/** How one game does the things that the common actions ask for. */
export interface CardHandling<G extends GameTypes> {
  /** Whether actions may change a seat's cards. */
  readonly isActive: (state: G["state"], seat: number) => boolean;
  readonly draw: (state: G["state"], seat: number, count: number, context: PerformContext<G>) => void;
  readonly seatAfter: (state: G["state"], seat: number) => number;
  readonly give: (state: G["state"], from: number, to: number, cards: readonly Card[]) => void;
  readonly swapHands: (state: G["state"], one: number, other: number) => void;
}

/** Checks that an action's argument is a seat. */
export function seatFor(action: string, seat: unknown, { players }: CommonState): number {
  return checkSeat(seat, players.length, `The seat for ${action}`);
}

/** Checks that an action's argument is a count. */
export function countFor(action: string, count: unknown): number {
  if (isIndex(count, Infinity)) return count;
  return fail(
    "invalid-options",
    `The count for ${action} must be a whole number, 0 or more, not ${show(count)}`,
  );
}

/** Checks that an action's argument is a list of cards that are all among `held`, which `where` describes. */
export function cardsFor(action: string, given: unknown, held: readonly Card[], where: string): Card[] {
  if (!Array.isArray(given))
    fail("invalid-options", `The cards for ${action} must be a list, not ${show(given)}`);
  // One card more than is held is enough to show what is wrong.
  const cards: Card[] = [...given.slice(0, held.length + 1)];
  const taken = takeFrom(held, cards);
  return "extra" in taken
    ? fail("invalid-options", `${action} names ${show(taken.extra)}, which is not ${where}`)
    : cards;
}

/** The event for a variant's `detail`. */
export function eventOf({ name }: { readonly name: string }, detail: unknown): CommonEvent {
  return { type: "variant", name, detail: frozenJson(detail, `${shorten(name)}.detail`) };
}

/** A list of the event for a `detail` that an action may be given, which is empty if it was given none. */
export function eventsOf(variant: { readonly name: string }, detail: unknown): CommonEvent[] {
  return detail === undefined ? [] : [eventOf(variant, detail)];
}

/** Adds the event of an action that moved cards. */
export function reportMoved<G extends GameTypes, O extends Outcome>(
  { variant, context }: HookCall<G, O>,
  action: string,
  moved: readonly Transfer[],
): void {
  if (moved.length > 0) context.events?.push({ type: "variant", name: variant.name, detail: action, moved });
}

function betweenHands(from: number, to: number, cards: readonly Card[]): Transfer[] {
  return cards.map((card) => ({
    card,
    from: { zone: "hand", player: from },
    to: { zone: "hand", player: to },
  }));
}

/** The common actions for one call of a hook. */
export function commonActions<G extends GameTypes, O extends Outcome>(
  call: HookCall<G, O>,
  game: CardHandling<G>,
): CommonActions & Combined<G> {
  const { variant, state, mover, context, begin } = call;
  const { fits, hasEffect } = combinedFor(context.engine, context.hooks, state);
  const canTrade = (one: number, other: number): boolean =>
    one !== other && game.isActive(state, one) && game.isActive(state, other);

  const actions = {
    fits,
    hasEffect,
    played: [...call.outcome.played],
    drawn: [...call.outcome.drawn],
    data: dataOf(state, variant),
    setData(data: unknown): void {
      begin("setData");
      setData(state, variant, data);
      actions.data = dataOf(state, variant);
    },
    draw(given: unknown, count: unknown): void {
      begin("draw");
      const [seat, cards] = [seatFor("draw", given, state), countFor("draw", count)];
      if (game.isActive(state, seat)) game.draw(state, seat, cards, context);
    },
    give(giver: unknown, taker: unknown, given: unknown): void {
      begin("give");
      const [from, to] = [seatFor("give", giver, state), seatFor("give", taker, state)];
      context.revealed ||= from !== mover;
      const cards = cardsFor("give", given, state.players[from]!.hand, `in the hand of seat ${from}`);
      if (cards.length === 0 || !canTrade(from, to)) return;
      game.give(state, from, to, cards);
      reportMoved(call, "give", betweenHands(from, to, cards));
    },
    swapHands(first: unknown, second: unknown): void {
      begin("swapHands");
      const [one, other] = [seatFor("swapHands", first, state), seatFor("swapHands", second, state)];
      if (!canTrade(one, other)) return;
      context.revealed ||= one === mover || other === mover;
      reportMoved(call, "swapHands", [
        ...betweenHands(one, other, state.players[one]!.hand),
        ...betweenHands(other, one, state.players[other]!.hand),
      ]);
      game.swapHands(state, one, other);
    },
    seatAfter: (seat: unknown): number => game.seatAfter(state, seatFor("seatAfter", seat, state)),
    seatBefore(given: unknown): number {
      const seat = seatFor("seatBefore", given, state);
      // Going forwards past all the other seats ends on the one before.
      const others = seatsInGame(state, context.engine.out(state)).filter((other) => other !== seat);
      return others.reduce((reached) => game.seatAfter(state, reached), seat);
    },
    setTurn(seat: unknown, detail?: unknown): void {
      begin("setTurn");
      const next = { seat: seatFor("setTurn", seat, state), events: eventsOf(variant, detail) };
      call.outcome = { ...call.outcome, next };
    },
    emit(detail: unknown): void {
      begin("emit");
      const event = eventOf(variant, detail);
      context.events?.push(event);
    },
  };
  return actions;
}
