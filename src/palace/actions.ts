import type { Card } from "../cards/card";
import { filled, joined, without } from "../cards/lists";
import type { Transfer } from "../core/api/types";
import type { GameActions, PerformContext } from "../core/engine";
import type { WorkingCopy, Writable } from "../core/state/working-copy";
import { cardsFor, countFor, seatFor } from "../core/variants/actions";
import { burnPile, draw, giveSeen, markProgress, takeFaceUp, takePile } from "./move-cards";
import { reverse, seatAfter, type TurnRequests } from "./turn-order";
import type { Palace, PalaceActions, PalaceMove, PalaceState } from "./types";
import { isIn } from "./zones";

/** What the `afterMove` hooks did that the rest of the move has to know. */
interface HookOutcome extends TurnRequests {
  /** The played cards that still have their effects. */
  readonly effective: readonly Card[];
  readonly burned: boolean;
}

function isActive(state: PalaceState, seat: number): boolean {
  return state.players[seat]!.arranged && isIn(state, seat);
}

function give(state: WorkingCopy<PalaceState>, from: number, to: number, cards: readonly Card[]): void {
  const [giver, taker] = [state.players[from]!, state.players[to]!];
  giver.hand = without(giver.hand, cards);
  taker.hand = joined(taker.hand, cards);
  // Others cannot tell which cards went, unless all did.
  if (giver.hand.length === 0) taker.known = joined(taker.known, giver.known);
  giver.known = [];
}

function swapHands(state: WorkingCopy<PalaceState>, first: number, second: number): void {
  const [one, other] = [state.players[first]!, state.players[second]!];
  [one.hand, one.known, other.hand, other.known] = [other.hand, other.known, one.hand, one.known];
}

/** The list less its last entry equal to each of `cards`. */
function withoutTopmost(list: readonly Card[], cards: readonly Card[]): Card[] {
  return [...without([...list].reverse(), cards)].reverse();
}

function palaceActions(
  state: WorkingCopy<PalaceState>,
  mover: number,
  outcome: Writable<HookOutcome>,
  context: PerformContext<Palace>,
  report: (action: string, moved: readonly Transfer[]) => void,
): PalaceActions {
  return {
    pickUp(given) {
      const seat = seatFor("pickUp", given, state);
      if (state.pile.length === 0 || !isActive(state, seat)) return;
      takePile(state, seat, context);
      outcome.effective = [];
    },
    burn() {
      if (state.pile.length === 0) return;
      burnPile(state, mover, "variant", context);
      outcome.effective = [];
      outcome.burned = true;
    },
    discard(given) {
      const cards = cardsFor("discard", given, state.pile, "in the pile");
      if (cards.length === 0) return;
      state.pile = withoutTopmost(state.pile, cards);
      state.burned = joined(state.burned, cards);
      outcome.effective = withoutTopmost(outcome.effective, cards);
      markProgress(state);
      report(
        "discard",
        cards.map((card) => ({ card, from: { zone: "pile" }, to: { zone: "burned" } })),
      );
    },
    takeUp(owner, given) {
      const player = seatFor("takeUp", owner, state);
      const cards = cardsFor(
        "takeUp",
        given,
        filled(state.players[player]!.faceUp),
        `face up at seat ${player}`,
      );
      if (!isActive(state, player)) return;
      const moved = cards.map((card): Transfer => {
        const slot = takeFaceUp(state, player, card);
        return { card, from: { zone: "faceUp", player, slot }, to: { zone: "hand", player } };
      });
      giveSeen(state, player, cards);
      report("takeUp", moved);
    },
    reverse() {
      if (state.phase !== "play") return;
      reverse(state);
      outcome.reverses++;
    },
    skip(count) {
      outcome.skips += countFor("skip", count);
    },
  };
}

/** Runs the variants' `afterMove` hooks. */
export function runHooks(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  played: readonly Card[],
  context: PerformContext<Palace>,
): HookOutcome {
  const outcome: Writable<HookOutcome> = {
    effective: played,
    burned: false,
    reverses: 0,
    skips: 0,
    next: undefined,
  };
  if (context.hooks.afterMove === undefined) return outcome;
  const { direction } = state;
  const actions: GameActions<Palace> = {
    played,
    isActive: (seat) => isActive(state, seat),
    draw: (seat, count) => draw(state, seat, count, context),
    seatAfter: (seat) => seatAfter(state, seat),
    give: (from, to, cards) => give(state, from, to, cards),
    swapHands: (one, other) => swapHands(state, one, other),
    onlyInThisGame: (report) => palaceActions(state, move.player, outcome, context, report),
  };
  outcome.next = context.hooks.afterMove(state, move, actions, context);
  // Hooks see a `reverse` at once, but it takes effect only with the played cards' own effects.
  state.direction = direction;
  return outcome;
}
