import { freeze } from "immer";
import type { Card } from "../../cards/card";
import { takeFrom } from "../../cards/pack";
import { fail, shorten, show } from "../../errors";
import type { CommonState, GameTypes, Json, Transfer } from "../api/types";
import type { Variant } from "../api/variant";
import type { Engine, GameActions, PerformContext, RuleHooks } from "../engine";
import { checkSeat, isIndex } from "../seats";
import type { WorkingCopy } from "../state/working-copy";
import type { CallHook } from "./compose";
import { dataOf, frozenJson, withData } from "./data";
import { watched } from "./hook-state";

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

/** The actions of one variant, but for `setTurn`. */
function actionsOf<G extends GameTypes>(
  name: string,
  state: WorkingCopy<CommonState>,
  mover: number,
  game: GameActions<G>,
  context: PerformContext<G>,
): object {
  const report = (detail: string, moved: readonly Transfer[]): void => {
    if (moved.length > 0) context.events?.push({ type: "variant", name, detail, moved });
  };
  const handOf = (seat: number): readonly Card[] => state.players[seat]!.hand;
  const canTrade = (one: number, other: number): boolean =>
    one !== other && game.isActive(one) && game.isActive(other);
  return {
    ...game.onlyInThisGame(report),
    setData(data: unknown): void {
      state.variantData = withData(state.variantData, name, data);
    },
    draw(given: unknown, count: unknown): void {
      const [seat, cards] = [seatFor("draw", given, state), countFor("draw", count)];
      if (game.isActive(seat)) game.draw(seat, cards);
    },
    give(giver: unknown, taker: unknown, given: unknown): void {
      const [from, to] = [seatFor("give", giver, state), seatFor("give", taker, state)];
      context.revealed ||= from !== mover;
      const cards = cardsFor("give", given, handOf(from), `in the hand of seat ${from}`);
      if (cards.length === 0 || !canTrade(from, to)) return;
      game.give(from, to, cards);
      report("give", betweenHands(from, to, cards));
    },
    swapHands(first: unknown, second: unknown): void {
      const [one, other] = [seatFor("swapHands", first, state), seatFor("swapHands", second, state)];
      if (!canTrade(one, other)) return;
      context.revealed ||= one === mover || other === mover;
      report("swapHands", [
        ...betweenHands(one, other, handOf(one)),
        ...betweenHands(other, one, handOf(other)),
      ]);
      game.swapHands(one, other);
    },
    seatAfter: (seat: unknown): number => game.seatAfter(seatFor("seatAfter", seat, state)),
    emit(given: unknown): void {
      const detail = frozenJson(given, `${shorten(name)}.detail`);
      context.events?.push({ type: "variant", name, detail });
    },
  };
}

/** Joins the `afterMove` hooks of some variants, giving each its actions. */
export function joinAfterMove<G extends GameTypes>(
  engine: Engine<G>,
  variants: readonly Variant<G>[],
  call: CallHook<G>,
): NonNullable<RuleHooks<G>["afterMove"]> {
  return (state, move, game, context) => {
    const shown = watched(engine, state, move.player, () => {
      context.revealed = true;
    });
    const made = frozenJson(move, "move");
    const played = freeze([...game.played]);
    let next: number | undefined;
    const setTurn = (seat: unknown): void => {
      next = seatFor("setTurn", seat, state);
    };

    for (const variant of variants) {
      const { name } = variant;
      let running = true;
      const actions: Record<string, unknown> = {
        played,
        get data(): Json {
          return dataOf(state.variantData, name);
        },
      };
      const functions = { ...actionsOf(name, state, move.player, game, context), setTurn };
      for (const [key, action] of Object.entries<(...args: unknown[]) => unknown>(functions)) {
        actions[key] = (...args: unknown[]): unknown =>
          running
            ? action(...args)
            : fail("invalid-state", `${shorten(name)} called ${key} after its afterMove had returned`);
      }
      try {
        call(variant, "afterMove", shown, made, actions);
      } finally {
        running = false;
      }
    }
    return next;
  };
}
