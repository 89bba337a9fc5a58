import { type Card, checkCard, type Rank } from "../cards/card";
import { filled, joined, without } from "../cards/lists";
import type { Transfer } from "../core/api/types";
import type { ActingHooks, GameActions, MoveOutcome, PerformContext } from "../core/engine";
import type { WorkingCopy } from "../core/state/working-copy";
import { cardsFor, countFor, report, seatFor } from "../core/variants/actions";
import { fail, show } from "../errors";
import { fitsOn } from "./fit";
import { burnPile, draw, giveSeen, markProgress, takeFaceUp, takePile } from "./move-cards";
import { reverse, seatAfter } from "./turn-order";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { isIn } from "./zones";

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

const onlyInThisGame: GameActions<Palace>["onlyInThisGame"] = {
  pickUp({ state, outcome, context }, given) {
    const seat = seatFor("pickUp", given, state);
    if (state.pile.length === 0 || !isActive(state, seat)) return;
    takePile(state, seat, context);
    outcome.effective = [];
  },
  burn({ state, move, outcome, context }) {
    if (state.pile.length === 0) return;
    burnPile(state, move.player, "variant", context);
    outcome.effective = [];
    outcome.burned = true;
  },
  discard(scope, given) {
    const { outcome } = scope;
    const state: WorkingCopy<PalaceState> = scope.state;
    const cards = cardsFor("discard", given, state.pile, "in the pile");
    if (cards.length === 0) return;
    state.pile = withoutTopmost(state.pile, cards);
    state.burned = joined(state.burned, cards);
    outcome.effective = withoutTopmost(outcome.effective, cards);
    markProgress(state);
    report(
      scope,
      "discard",
      cards.map((card) => ({ card, from: { zone: "pile" }, to: { zone: "burned" } })),
    );
  },
  dropEffects({ outcome }, given = outcome.effective) {
    const cards = cardsFor("dropEffects", given, outcome.effective, "a played card that has its effects");
    outcome.effective = without(outcome.effective, cards);
  },
  bottomToTop(scope) {
    const state: WorkingCopy<PalaceState> = scope.state;
    const [card, ...rest] = state.pile;
    if (card === undefined || rest.length === 0) return;
    state.pile = [...rest, card];
    report(scope, "bottomToTop", [{ card, from: { zone: "pile" }, to: { zone: "pile" } }]);
  },
  takeUp(scope, owner, given) {
    const { state } = scope;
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
    report(scope, "takeUp", moved);
  },
  reverse({ state, outcome }) {
    if (state.phase !== "play") return;
    reverse(state);
    outcome.reverses++;
  },
  skip({ outcome }, count) {
    outcome.skips += countFor("skip", count);
  },
};

/** What variants can do in Palace. */
export const actions: GameActions<Palace> = {
  isActive,
  draw,
  seatAfter,
  give,
  swapHands,
  fits: (state, { cards }, context) =>
    Array.isArray(cards) && cards.length > 0
      ? fitsOn(cards.map(checkCard), state, context)
      : fail("invalid-options", `The cards for fits must be a list of one or more, not ${show(cards)}`),
  hasEffect: (card, { specials }) => specials[card[0] as Rank].length > 0,
  onlyInThisGame,
};

/** Runs the variants' hooks of one kind, if there are any. */
export function runHooks(
  hooks: ActingHooks<Palace> | undefined,
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  outcome: MoveOutcome,
  context: PerformContext<Palace>,
): void {
  if (hooks === undefined) return;
  const { direction } = state;
  // Hooks see a `reverse` at once, but it takes effect only with the played cards' own effects.
  if (outcome.reverses % 2 === 1) reverse(state);
  hooks(state, move, outcome, context);
  state.direction = direction;
}
