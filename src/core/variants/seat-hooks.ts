// The hooks that decide one seat's moves: `plays`, `choices` and `allow`. They get only that seat's view.
import { freeze } from "immer";
import type { Card } from "../../cards/card";
import { sortCards } from "../../cards/order";
import type { GameTypes, SeatView } from "../api/types";
import type { Engine, LegalityContext } from "../engine";
import { isSealed } from "../state/sealed";
import { viewOf } from "../state/views";
import { refuse, type UnwordedCheck } from "../text/refusal";
import { overlaid } from "../validation/json";
import type { Hooks } from "./compose";

/** A seat, as its hooks see the game. */
interface Seat<G extends GameTypes> {
  readonly view: SeatView<G>;
  /** The sets that the `plays` hooks offer it. */
  readonly plays: readonly (readonly Card[])[] | undefined;
}

function seatOf<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
  seat: number,
): Seat<G> {
  const frozen = isSealed(state) ? state : freeze(engine.copy(state), true);
  const view = viewOf(engine, frozen, seat, true) as SeatView<G>;
  const held = hooks.plays && engine.extraPlays!.cardsOf(state, seat);
  return { view, plays: held && hooks.plays!(view, held) };
}

/** The move with its cards in the order of a `plays` hook, if one offers them. */
function inHookOrder<G extends GameTypes>(
  engine: Engine<G>,
  { plays }: Seat<G>,
  move: G["move"],
): G["move"] | undefined {
  return plays && engine.extraPlays!.inHookOrder(move, plays);
}

/** A frozen copy of a move, with its cards in one order however they were named. */
function forHooks<G extends GameTypes>(engine: Engine<G>, seat: Seat<G>, move: G["move"]): G["move"] {
  const ordered = inHookOrder(engine, seat, move);
  const copy: Record<string, unknown> = overlaid(ordered ?? move, {});
  for (const field in copy) {
    const cards = copy[field];
    if (Array.isArray(cards)) copy[field] = Object.freeze(ordered ? cards : sortCards(cards));
  }
  return Object.freeze(copy) as G["move"];
}

function contextOf<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  seat: Seat<G>,
): LegalityContext<G> {
  const { view, plays } = seat;
  const { choices, veto } = hooks;
  const allowed = (move: G["move"]): G["move"][] => {
    const words = choices?.(view, forHooks(engine, seat, move)) ?? [];
    const forms = words.length > 0 ? words.map((choice) => overlaid(move, { choice })) : [move];
    return veto ? forms.filter((form) => !veto(view, forHooks(engine, seat, form))) : forms;
  };
  return { rules: view.rules as Required<G["rules"]>, hooks, allowed, plays, grouped: false };
}

/** The choice that a typed word means: itself, or the only one that differs from it just by case. */
function choiceMeant(word: string | undefined, choices: readonly string[]): string | undefined {
  const alike = choices.filter((choice) => choice.toUpperCase() === word?.toUpperCase());
  return alike.length === 1 ? alike[0] : alike.find((choice) => choice === word);
}

function checkMove<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
  seat: Seat<G>,
  given: G["move"] & { readonly choice?: string },
): UnwordedCheck<G> {
  const refusal = engine.checkMove(state, given, contextOf(engine, hooks, seat));
  if (refusal) return refusal;
  const { choice: word, ...fields } = given;
  const plain = inHookOrder(engine, seat, fields) ?? fields;
  const choices = hooks.choices?.(seat.view, forHooks(engine, seat, plain)) ?? [];
  const choice = choiceMeant(word, choices);
  if (choice === undefined && choices.length > 0)
    return refuse("not-available", { kind: "choice-needed", choices });
  if (choice === undefined && word !== undefined)
    return refuse("not-available", { kind: "nothing-to-choose" });
  const move = choice === undefined ? plain : overlaid(plain, { choice });
  const reason = hooks.veto?.(seat.view, forHooks(engine, seat, move));
  return reason ? refuse("forbidden", reason) : { ok: true, move };
}

/** The legal moves of a seat that must or may act. Vetoes that would leave the game with no way on are ignored. */
export function movesUnderHooks<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
  player: number,
): G["move"][] {
  const seat = seatOf(engine, hooks, state, player);
  const moves = engine.movesOf(state, player, contextOf(engine, hooks, seat));
  if (moves.length > 0 || !engine.toAct(state).includes(player)) return moves;
  return engine.movesOf(state, player, contextOf(engine, { ...hooks, veto: undefined }, seat));
}

/** Checks a move as {@link movesUnderHooks} lists them, and gives it as it is to be made. */
export function checkUnderHooks<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
  move: G["move"],
): UnwordedCheck<G> {
  const { player } = move;
  const seat = seatOf(engine, hooks, state, player);
  const check = checkMove(engine, hooks, state, seat, move);
  if (check.ok || !engine.toAct(state).includes(player)) return check;
  const isStuck = engine.movesOf(state, player, contextOf(engine, hooks, seat)).length === 0;
  return isStuck ? checkMove(engine, { ...hooks, veto: undefined }, state, seat, move) : check;
}

/** A legal move with its cards in the order that they land. */
export function inLandingOrder<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
  move: G["move"],
): G["move"] {
  return inHookOrder(engine, seatOf(engine, hooks, state, move.player), move) ?? move;
}
