// The hooks that decide one seat's moves: `plays`, `choices` and `allow`. They get only that seat's view.
import { freeze } from "immer";
import type { Card } from "../../cards/card";
import { sortCards } from "../../cards/order";
import type { GameTypes, SeatView } from "../api/types";
import type { Engine, LegalityContext, Objection } from "../engine";
import { viewOf } from "../state/views";
import { deepCopy } from "../state/working-copy";
import type { Hooks } from "./compose";
import { markHookArgument } from "./hook-argument";

/** What the hooks make of one seat's moves. */
export interface SeatHooks<G extends GameTypes> {
  /** For the engine's listing and checking. */
  readonly context: LegalityContext<G>;
  /** The legal moves, each once for each of its choices. */
  readonly moves: G["move"][];
  /** A move that the rules accept, as it is to be made, or the hooks' objection to it. */
  readonly check: (move: G["move"]) => G["move"] | Objection;
}

/** The context for listing and checking moves when no hook needs a view. */
export function legalityContext<G extends GameTypes>(
  { fits }: Hooks<G>,
  rules: G["rules"],
  grouped = false,
): LegalityContext<G> {
  return { rules: rules as Required<G["rules"]>, fits, permits: undefined, plays: undefined, grouped };
}

/** A move with its cards in the order that `legalMoves` has, so that no hook can tell two orders apart. */
function sorted<Move extends object>(move: Move): Move {
  const entries = Object.entries(move).map(([field, value]: [string, unknown]) => [
    field,
    Array.isArray(value) ? sortCards(value as Card[]) : value,
  ]);
  return Object.fromEntries(entries);
}

/** The choice that a typed word means: itself, or the only one that differs from it just by case. */
function choiceMeant(word: string | undefined, choices: readonly string[]): string | undefined {
  const alike = choices.filter((choice) => choice.toUpperCase() === word?.toUpperCase());
  return alike.length === 1 ? alike[0] : alike.find((choice) => choice === word);
}

/** Runs the hooks for a seat that must or may act. */
export function seatHooks<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
  seat: number,
): SeatHooks<G> {
  type Move = G["move"] & { readonly choice?: string };
  const view = markHookArgument(viewOf(engine, deepCopy(engine, state), seat) as SeatView<G>);
  const held = hooks.plays && engine.extraPlays!.cardsOf(state, seat);
  const plays = held && hooks.plays!(view, held);
  const unvetoed = { ...legalityContext(hooks, state.rules), plays };
  const inHookOrder = (move: Move): Move | undefined => plays && engine.extraPlays!.inHookOrder(move, plays);
  const asListed = (move: Move): Move => freeze(inHookOrder(move) ?? sorted(move), true);
  const choicesOf = (move: Move): readonly string[] => hooks.choices?.(view, asListed(move)) ?? [];

  const under = (veto: Hooks<G>["veto"]): SeatHooks<G> => {
    const forms = new Map<Move, Move[]>();
    const permits = (move: Move): boolean => {
      const choices = choicesOf(move);
      const all = choices.length > 0 ? choices.map((choice) => ({ ...move, choice })) : [move];
      const allowed = veto ? all.filter((form) => !veto(view, asListed(form))) : all;
      forms.set(move, allowed);
      return allowed.length > 0;
    };
    const context = { ...unvetoed, permits };
    const check = ({ choice: word, ...fields }: Move): Move | Objection => {
      const plain = inHookOrder(fields as Move) ?? (fields as Move);
      const choices = choicesOf(plain);
      const choice = choiceMeant(word, choices);
      if (choice === undefined && choices.length > 0)
        return ["not-available", { kind: "choice-needed", choices }];
      if (choice === undefined && word !== undefined) return ["not-available", { kind: "nothing-to-choose" }];
      const move = choice === undefined ? plain : { ...plain, choice };
      const reason = veto?.(view, asListed(move));
      return reason ? ["forbidden", reason] : move;
    };
    return {
      context,
      moves: engine.movesOf(state, seat, context).flatMap((move) => forms.get(move)!),
      check,
    };
  };

  const vetoed = under(hooks.veto);
  // Vetoes that would leave the game with no way on are ignored.
  return vetoed.moves.length === 0 && engine.toAct(state).includes(seat) ? under(undefined) : vetoed;
}
