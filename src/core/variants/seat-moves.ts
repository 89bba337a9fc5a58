// Lists and checks one seat's moves under the hooks that are given its view.
import { freeze } from "immer";
import { NO_CARDS } from "../../cards/lists";
import { sortCards } from "../../cards/order";
import { shorten } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes, SeatView } from "../api/types";
import type { Engine, LegalityContext } from "../engine";
import { isTrusted } from "../state/trusted";
import { viewOf } from "../state/views";
import { type BareCheck, type BareRefusal, refuse } from "../text/refusal";
import { choiceMeant, moveFor, type Offer, offerFor, withoutChoice } from "./choices";
import { combinedFor } from "./combined";
import { dataOf, frozenJson } from "./data";
import { copyMove } from "./hook-state";
import type { Hooks } from "./hooks";

/** One seat's moves in one position. */
export interface SeatMoves<G extends GameTypes> {
  /** The legal moves. If the variants would leave a seat that must act with none, their vetoes are ignored. */
  readonly list: () => G["move"][];
  /** Checks a move, and returns it as it is to be made. */
  readonly check: (move: G["move"]) => BareCheck<G>;
  /** A legal move with its cards in the order that they land. */
  readonly inLandingOrder: (move: G["move"]) => G["move"];
  /** The choices that come with a move, whether or not it has made one. */
  readonly offer: (move: G["move"]) => Offer<G> | undefined;
  /** How good the variant that offered a move's `choice` thinks it is, if that variant has an opinion. */
  readonly rateChoice: (move: G["move"]) => number | undefined;
}

/** The {@link SeatMoves} of a seat that must or may act in a state, a view or a working copy. */
export function seatMoves<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  given: G["state"],
  player: number,
): SeatMoves<G> {
  const state = isTrusted(given) ? given : freeze(engine.copy(given), true);
  const view = viewOf(engine, state, player, true) as SeatView<G>;
  const combined = combinedFor(engine, hooks, state);
  const seat = { view, combined };
  const plays = engine.extraPlays?.offered(seat, hooks) ?? NO_CARDS;

  const inOfferedOrder = (move: G["move"]): G["move"] | undefined =>
    engine.extraPlays?.inOfferedOrder(move, plays);

  /** Hooks get a move's cards in one order, however the player named them. */
  const forHooks = (move: G["move"]): G["move"] => inOfferedOrder(move) ?? copyMove(move, sortCards);

  const offer: SeatMoves<G>["offer"] = (move) =>
    hooks.choices.length > 0 ? offerFor(seat, forHooks(withoutChoice(move)), hooks) : undefined;

  const vetoOf = (move: G["move"], offered: Offer<G> | undefined): Reason | undefined => {
    for (const variant of hooks.allow) {
      const shown = moveFor(variant, forHooks(move), offered?.variant.name);
      const answer = variant.allow(view, shown, dataOf(view, variant), combined);
      if (answer !== true) return { kind: "variant-veto", variant: variant.name, text: answer || null };
    }
    return undefined;
  };

  const contextFor = (ignoresVetoes: boolean): LegalityContext<G> => {
    const allowed = (move: G["move"]): G["move"][] => {
      const offered = offer(move);
      const forms = offered?.choices.map((choice) => ({ ...move, choice })) ?? [move];
      return ignoresVetoes ? forms : forms.filter((form) => !vetoOf(form, offered));
    };
    return { hooks, grouped: false, seat: { view, combined, plays, ignoresVetoes, allowed } };
  };

  /** Lets a variant give its own reason why some cards cannot be played. */
  const explained = (refusal: BareRefusal, move: G["move"]): BareRefusal => {
    if (refusal.code !== "does-not-fit" && refusal.code !== "mixed-ranks") return refusal;
    for (const variant of hooks.explain) {
      const answer = variant.explain(view, forHooks(withoutChoice(move)), dataOf(view, variant), combined);
      if (answer === undefined) continue;
      const detail = frozenJson(answer, `${shorten(variant.name)}.explain`);
      return refuse(refusal.code, { kind: "variant-explains", variant: variant.name, detail });
    }
    return refusal;
  };

  const checkWith = (named: G["move"], ignoresVetoes: boolean): BareCheck<G> => {
    const refusal = engine.checkMove(given, named, contextFor(ignoresVetoes));
    if (refusal) return explained(refusal, named);
    const offered = offer(named);
    const choice = offered && choiceMeant(named.choice, offered.choices);
    if (offered && choice === undefined) {
      const { choices, variant } = offered;
      return refuse("not-available", { kind: "choice-needed", choices, variant: variant.name });
    }
    if (!offered && named.choice !== undefined) return refuse("not-available", { kind: "nothing-to-choose" });
    const move = { ...(inOfferedOrder(named) ?? named), ...(offered && { choice }) };
    const veto = !ignoresVetoes && vetoOf(move, offered);
    return veto ? refuse("forbidden", veto) : { ok: true, move };
  };

  const listWith = (ignoresVetoes: boolean): G["move"][] =>
    engine.movesOf(given, player, contextFor(ignoresVetoes));
  const mustAct = (): boolean => engine.toAct(given).includes(player);

  return {
    list() {
      const moves = listWith(false);
      return moves.length === 0 && mustAct() ? listWith(true) : moves;
    },
    check(move) {
      const check = checkWith(move, false);
      return !check.ok && mustAct() && listWith(false).length === 0 ? checkWith(move, true) : check;
    },
    inLandingOrder: (move) => inOfferedOrder(move) ?? move,
    offer,
    rateChoice(move) {
      const variant = offer(move)?.variant;
      return variant?.rateChoice?.(view, forHooks(move), dataOf(view, variant), combined);
    },
  };
}
