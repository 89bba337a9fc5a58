// The actions that Palace gives to the variants' `afterMove` and `afterDraw` hooks.
import type { Card } from "../cards/card";
import { filled, without } from "../cards/lists";
import type { Transfer } from "../core/api/types";
import type { Actions } from "../core/api/variant";
import type { WorkingCopy } from "../core/state/working-copy";
import {
  type CardHandling,
  cardsFor,
  commonActions,
  countFor,
  eventsOf,
  reportMoved,
  seatFor,
} from "../core/variants/actions";
import type { HookCall } from "../core/variants/run-hooks";
import { treatedPile } from "./fit";
import { burnPile, draw, giveSeen, keepInPile, markProgress, takeFaceUp, takePile } from "./move-cards";
import type { PalaceOutcome } from "./outcome";
import { reverse, seatAfter } from "./turn-order";
import type { Palace, PalaceActions, PalaceState } from "./types";
import { isIn } from "./zones";

function isActive(state: PalaceState, seat: number): boolean {
  return state.players[seat]!.arranged && isIn(state, seat);
}

function give(state: WorkingCopy<PalaceState>, from: number, to: number, cards: readonly Card[]): void {
  const [giver, taker] = [state.players[from]!, state.players[to]!];
  giver.hand = without(giver.hand, cards);
  taker.hand = [...taker.hand, ...cards];
  // The other players cannot tell which cards went, unless all of them did.
  if (giver.hand.length === 0) taker.known = [...taker.known, ...giver.known];
  giver.known = [];
}

function swapHands(state: WorkingCopy<PalaceState>, first: number, second: number): void {
  const [one, other] = [state.players[first]!, state.players[second]!];
  [one.hand, one.known, other.hand, other.known] = [other.hand, other.known, one.hand, one.known];
}

const HANDLING: CardHandling<Palace> = { isActive, draw, seatAfter, give, swapHands };

/** The indexes that are left in a list when its last entry equal to each of `cards` is taken out. */
function indexesWithout(list: readonly Card[], cards: readonly Card[]): number[] {
  const left: (Card | null)[] = [...list];
  for (const card of cards) if (left.includes(card)) left[left.lastIndexOf(card)] = null;
  return [...left.keys()].filter((index) => left[index] !== null);
}

/** The actions for one call of a hook. */
export function actionsFor(call: HookCall<Palace, PalaceOutcome>): Actions<Palace> {
  const { variant, context, begin } = call;
  const state: WorkingCopy<PalaceState> = call.state;
  const change = (fields: Partial<PalaceOutcome>): void => {
    call.outcome = { ...call.outcome, ...fields };
  };

  const own: PalaceActions = {
    burned: call.outcome.burned,
    pickedUp: call.outcome.pickedUp,
    pile: () => [...treatedPile(state, context.hooks)],
    pickUp(given) {
      begin("pickUp");
      const seat = seatFor("pickUp", given, state);
      if (state.pile.length === 0 || !isActive(state, seat)) return;
      takePile(state, seat, context);
      change({ played: [], pickedUp: seat });
    },
    burn() {
      begin("burn");
      if (state.pile.length === 0) return;
      burnPile(state, call.mover, "variant", context);
      change({ played: [], burned: "variant" });
    },
    discard(given) {
      begin("discard");
      const cards = cardsFor("discard", given, state.pile, "in the pile");
      if (cards.length === 0) return;
      keepInPile(state, indexesWithout(state.pile, cards), context);
      state.burned = [...state.burned, ...cards];
      markProgress(state);
      const { played } = call.outcome;
      change({ played: indexesWithout(played, cards).map((index) => played[index]!) });
      const moved = cards.map((card): Transfer => ({ card, from: { zone: "pile" }, to: { zone: "burned" } }));
      reportMoved(call, "discard", moved);
    },
    dropEffects(given = call.outcome.played) {
      begin("dropEffects");
      const { played } = call.outcome;
      change({
        played: without(played, cardsFor("dropEffects", given, played, "a played card that has its effects")),
      });
    },
    bottomToTop() {
      begin("bottomToTop");
      if (state.pile.length < 2) return;
      const card = state.pile[0]!;
      keepInPile(state, [...[...state.pile.keys()].slice(1), 0], context);
      reportMoved(call, "bottomToTop", [{ card, from: { zone: "pile" }, to: { zone: "pile" } }]);
    },
    takeUp(owner, given) {
      begin("takeUp");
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
      reportMoved(call, "takeUp", moved);
    },
    reverse() {
      begin("reverse");
      if (state.phase !== "play") return;
      reverse(state);
      change({ reverses: call.outcome.reverses + 1 });
    },
    skip(count, detail) {
      begin("skip");
      const { skips, skipEvents } = call.outcome;
      change({
        skips: skips + countFor("skip", count),
        skipEvents: [...skipEvents, ...eventsOf(variant, detail)],
      });
    },
    passTurn(detail) {
      begin("passTurn");
      change({ passEvents: eventsOf(variant, detail) });
    },
  };
  return Object.assign(commonActions(call, HANDLING), own);
}
