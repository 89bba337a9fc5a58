// Lists and checks one seat's moves under the hooks that get its view.
import { freeze } from "immer";
import type { Card } from "../../cards/card";
import { sortCards } from "../../cards/order";
import { wordsOf } from "../../cards/parse";
import type { GameTypes, SeatView } from "../api/types";
import type { Engine, LegalityContext } from "../engine";
import { isSealed } from "../state/sealed";
import { viewOf } from "../state/views";
import { refuse, type UnwordedCheck } from "../text/refusal";
import { combinedFor } from "./combined";
import type { Hooks } from "./compose";
import { copyForHooks } from "./hook-state";
import { type Knowledge, type Offer, withoutChoice } from "./view-hooks";

type Move<G extends GameTypes> = G["move"] & { readonly choice?: string };

/** A seat, as its hooks see the game. */
interface Seat<G extends GameTypes> extends Knowledge<G> {
  readonly state: G["state"];
  /** The sets that the `plays` hooks offer it. */
  readonly plays: readonly (readonly Card[])[] | undefined;
}

/** A seat's moves under the hooks. Each function takes a state, a view or a working copy. */
export interface SeatHooks<G extends GameTypes> {
  /** The legal moves of a seat that must or may act. Vetoes that would leave the game with no way on are ignored. */
  readonly moves: (state: G["state"], player: number) => G["move"][];
  /** Checks a move as `moves` lists them, and gives it as it is to be made. */
  readonly check: (state: G["state"], move: G["move"]) => UnwordedCheck<G>;
  /** A legal move with its cards in the order that they land. */
  readonly inLandingOrder: (state: G["state"], move: G["move"]) => G["move"];
  /** The choices that come with a move, whether or not it has made one. */
  readonly offer: (state: G["state"], move: G["move"]) => Offer | undefined;
}

/** The choice that a typed word means: itself, or the only one that differs from it by case, or as "10" does from "T". */
function choiceMeant(word: string | undefined, choices: readonly string[]): string | undefined {
  if (word === undefined || choices.includes(word)) return word;
  const spellings = [word.toUpperCase(), wordsOf(word).join(" ")];
  const alike = choices.filter((choice) => spellings.includes(choice.toUpperCase()));
  return alike.length === 1 ? alike[0] : undefined;
}

/** The {@link SeatHooks} of a game. */
export function createSeatHooks<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): SeatHooks<G> {
  // A move is usually checked just after it was listed, and making a view is much of the cost of both.
  let last: Seat<G> | undefined;

  const seatOf = (given: G["state"], player: number): Seat<G> => {
    if (last?.state === given && last.view.viewer === player) return last;
    const state = isSealed(given) ? given : freeze(engine.copy(given), true);
    const view = viewOf(engine, state, player, true) as SeatView<G>;
    const combined = combinedFor(engine, hooks.variants, hooks, state);
    const held = hooks.plays && engine.extraPlays!.cardsOf(state, player);
    last = { state, view, combined, plays: held && hooks.plays!({ view, combined }, held) };
    return last;
  };

  /** The move with its cards in the order of a `plays` hook, if one offers them. */
  const inHookOrder = ({ plays }: Seat<G>, move: G["move"]): G["move"] | undefined =>
    plays && engine.extraPlays!.inHookOrder(move, plays);

  /** A copy of a move, with its cards in one order however they were named. */
  const forHooks = (seat: Seat<G>, move: G["move"]): G["move"] => {
    const ordered = inHookOrder(seat, move);
    return ordered ? copyForHooks(ordered) : copyForHooks(move, sortCards);
  };

  const contextOf = (seat: Seat<G>, withVetoes: boolean): LegalityContext<G> => {
    const { choices, mayPickUp } = hooks;
    const veto = withVetoes ? hooks.veto : undefined;
    const allowed = (move: G["move"]): G["move"][] => {
      const shown = forHooks(seat, move);
      const offer = choices?.(seat, shown);
      if (!offer) return veto?.(seat, shown) ? [] : [move];
      const forms = offer.choices.map((choice) => ({ ...move, choice }));
      return veto ? forms.filter((form) => !veto(seat, forHooks(seat, form), offer.asker)) : forms;
    };
    return {
      rules: seat.view.rules as Required<G["rules"]>,
      hooks,
      allowed: (choices ?? veto) && allowed,
      plays: seat.plays,
      mayPickUp: mayPickUp && ((usual) => (usual && !withVetoes) || mayPickUp(seat, usual)),
      grouped: false,
    };
  };

  const checkMove = (
    state: G["state"],
    seat: Seat<G>,
    given: Move<G>,
    withVetoes: boolean,
  ): UnwordedCheck<G> => {
    const refusal = engine.checkMove(state, given, contextOf(seat, withVetoes));
    if (refusal) return refusal;
    const fields = withoutChoice(given);
    const plain = inHookOrder(seat, fields) ?? fields;
    const shown = (hooks.choices ?? hooks.veto) && forHooks(seat, plain);
    const offer = hooks.choices?.(seat, shown!);
    const choice = offer && choiceMeant(given.choice, offer.choices);
    if (offer && choice === undefined)
      return refuse("not-available", { kind: "choice-needed", choices: offer.choices, variant: offer.asker });
    if (!offer && given.choice !== undefined) return refuse("not-available", { kind: "nothing-to-choose" });
    const move = offer ? { ...plain, choice } : plain;
    const reason = withVetoes && hooks.veto?.(seat, offer ? forHooks(seat, move) : shown!, offer?.asker);
    return reason ? refuse("forbidden", reason) : { ok: true, move };
  };

  return {
    moves(state, player) {
      const seat = seatOf(state, player);
      const moves = engine.movesOf(state, player, contextOf(seat, true));
      if (moves.length > 0 || !engine.toAct(state).includes(player)) return moves;
      return engine.movesOf(state, player, contextOf(seat, false));
    },
    check(state, move) {
      const { player } = move;
      const seat = seatOf(state, player);
      const check = checkMove(state, seat, move, true);
      if (check.ok || !engine.toAct(state).includes(player)) return check;
      const isStuck = engine.movesOf(state, player, contextOf(seat, true)).length === 0;
      return isStuck ? checkMove(state, seat, move, false) : check;
    },
    inLandingOrder: (state, move) => inHookOrder(seatOf(state, move.player), move) ?? move,
    offer(state, move) {
      const seat = seatOf(state, move.player);
      return hooks.choices?.(seat, forHooks(seat, withoutChoice(move)));
    },
  };
}
