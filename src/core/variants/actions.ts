import type { Card } from "../../cards/card";
import { NO_CARDS } from "../../cards/lists";
import { takeFrom } from "../../cards/pack";
import { fail, shorten, show } from "../../errors";
import type { CommonState, GameTypes, Json, Transfer } from "../api/types";
import type { Combined, Variant } from "../api/variant";
import type { ActingHooks, Action, ActionScope, Engine } from "../engine";
import { checkSeat, isIndex, seatsInGame } from "../seats";
import type { WorkingCopy } from "../state/working-copy";
import { callHook } from "./call-hook";
import { combinedFor } from "./combined";
import { dataOf, frozenJson, withData } from "./data";
import { copyForHooks, watched } from "./hook-state";
import { moveFor } from "./view-hooks";

/** An action's argument as a seat. */
export function seatFor(action: string, seat: unknown, { players }: CommonState): number {
  return checkSeat(seat, players.length, `The seat for ${action}`);
}

/** An action's argument as a count. */
export function countFor(action: string, count: unknown): number {
  if (isIndex(count, Infinity)) return count;
  return fail(
    "invalid-options",
    `The count for ${action} must be a whole number, 0 or more, not ${show(count)}`,
  );
}

/** An action's argument as a list of cards that are all among `held`, which `where` describes. */
export function cardsFor(action: string, given: unknown, held: readonly Card[], where: string): Card[] {
  if (!Array.isArray(given))
    fail("invalid-options", `The cards for ${action} must be a list, not ${show(given)}`);
  // One more than is held is enough to show what is wrong.
  const cards = Array.from({ length: Math.min(given.length, held.length + 1) }, (_, i): Card => given[i]);
  const taken = takeFrom(held, cards);
  return "extra" in taken
    ? fail("invalid-options", `${action} names ${show(taken.extra)}, which is not ${where}`)
    : cards;
}

function betweenHands(from: number, to: number, cards: readonly Card[]): Transfer[] {
  return cards.map((card) => ({
    card,
    from: { zone: "hand", player: from },
    to: { zone: "hand", player: to },
  }));
}

/** Adds the event of an action that moved cards. */
export function report<G extends GameTypes>(
  { name, context }: ActionScope<G>,
  action: string,
  moved: readonly Transfer[],
): void {
  if (moved.length > 0) context.events?.push({ type: "variant", name, detail: action, moved });
}

/** The actions that every game has. */
function commonActions<G extends GameTypes>(
  engine: Engine<G>,
  variants: readonly Variant<G>[],
): Record<string, Action<G>> {
  const game = engine.actions;
  const canTrade = (state: G["state"], one: number, other: number): boolean =>
    one !== other && game.isActive(state, one) && game.isActive(state, other);
  const combined = ({ state, context }: ActionScope<G>): Combined<G> =>
    combinedFor(engine, variants, context.hooks, state);
  return {
    fits: (scope, placement) => combined(scope).fits(placement as G["placement"]),
    hasEffect: (scope, card) => combined(scope).hasEffect(card as Card),
    setData({ state, name }, data) {
      (state as WorkingCopy<CommonState>).variantData = withData(state.variantData, name, data);
    },
    draw({ state, context }, given, count) {
      const [seat, cards] = [seatFor("draw", given, state), countFor("draw", count)];
      if (game.isActive(state, seat)) game.draw(state, seat, cards, context);
    },
    give(scope, giver, taker, given) {
      const { state, move, context } = scope;
      const [from, to] = [seatFor("give", giver, state), seatFor("give", taker, state)];
      context.revealed ||= from !== move.player;
      const cards = cardsFor("give", given, state.players[from]!.hand, `in the hand of seat ${from}`);
      if (cards.length === 0 || !canTrade(state, from, to)) return;
      game.give(state, from, to, cards);
      report(scope, "give", betweenHands(from, to, cards));
    },
    swapHands(scope, first, second) {
      const { state, move, context } = scope;
      const [one, other] = [seatFor("swapHands", first, state), seatFor("swapHands", second, state)];
      if (!canTrade(state, one, other)) return;
      context.revealed ||= one === move.player || other === move.player;
      report(scope, "swapHands", [
        ...betweenHands(one, other, state.players[one]!.hand),
        ...betweenHands(other, one, state.players[other]!.hand),
      ]);
      game.swapHands(state, one, other);
    },
    seatAfter: ({ state }, seat) => game.seatAfter(state, seatFor("seatAfter", seat, state)),
    seatBefore({ state }, given) {
      let seat = seatFor("seatBefore", given, state);
      // The last of a lap that starts after this seat.
      for (
        let steps = seatsInGame(engine, state).filter((other) => other !== given).length;
        steps > 0;
        steps--
      )
        seat = game.seatAfter(state, seat);
      return seat;
    },
    setTurn({ state, outcome }, seat) {
      outcome.next = seatFor("setTurn", seat, state);
    },
    emit({ name, context }, given) {
      const detail = frozenJson(given, `${shorten(name)}.detail`);
      context.events?.push({ type: "variant", name, detail });
    },
  };
}

/** One call of a hook. */
interface Call<G extends GameTypes> extends ActionScope<G> {
  readonly played: readonly Card[];
  running: boolean;
}

/** A function that calls one variant's hook. Its actions are made once, since that would take longer than a move. */
function caller<G extends GameTypes>(
  variant: Variant<G>,
  hook: "afterMove" | "afterDraw",
  all: Record<string, Action<G>>,
): (call: Call<G>, shown: G["state"], move: G["move"]) => void {
  let current: Call<G>;
  const actions: Record<string, unknown> = {
    get played(): readonly Card[] {
      return current.played.length > 0 ? Object.freeze([...current.played]) : NO_CARDS;
    },
    get drawn(): readonly Card[] {
      return Object.freeze([...current.outcome.drawn]);
    },
    get data(): Json {
      return dataOf(current.state.variantData, variant.name);
    },
  };
  for (const [key, action] of Object.entries(all)) {
    actions[key] = (...given: unknown[]): unknown =>
      current.running
        ? action(current, ...given)
        : fail("invalid-state", `${shorten(variant.name)} called ${key} after its ${hook} had returned`);
  }
  Object.freeze(actions);
  return (call, shown, move) => {
    // A hook may itself make moves in another deal of this game.
    const outer = current;
    current = call;
    try {
      callHook(variant, hook, shown, move, actions);
    } finally {
      call.running = false;
      if (outer?.running) current = outer;
    }
  };
}

/** Joins the `afterMove` or the `afterDraw` hooks of a game's variants, giving each its actions. */
export function joinActing<G extends GameTypes>(
  engine: Engine<G>,
  variants: readonly Variant<G>[],
  hook: "afterMove" | "afterDraw",
): ActingHooks<G> {
  const all = { ...commonActions(engine, variants), ...engine.actions.onlyInThisGame };
  const users = variants.filter((variant) => variant[hook]);
  const callers = users.map((variant) => caller(variant, hook, all));
  return (state, given, outcome, context) => {
    const shown = watched(engine, state, given.player, context);
    const move = copyForHooks(given);
    for (let i = 0; i < users.length; i++) {
      const { name } = users[i]!;
      const call = { state, move, outcome, context, name, played: outcome.effective, running: true };
      callers[i]!(call, shown, moveFor(users[i]!, move, context.asker));
    }
  };
}
