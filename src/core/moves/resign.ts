import { freeze } from "immer";
import type { Reason } from "../../errors/reason";
import type { CommonState, GameTypes, MoveCheck } from "../api/types";
import type { Engine, MoveFields, PerformContext } from "../engine";
import { seatsInGame } from "../seats";
import { endGame } from "../state/steps";
import type { WorkingCopy } from "../state/working-copy";
import { withMessage } from "../text/format";
import { refuse } from "../text/refusal";
import { dataOf, setData } from "../variants/data";
import { readOnly } from "../variants/hook-state";
import { checkShape } from "./move-shape";

/** The fields of a resignation, in the form that a game gives those of its moves. */
export const RESIGN_FIELDS: Readonly<Record<string, MoveFields>> = { resign: {} };

/** Whether any value, which may throw when it is read, is a resignation. */
export function isResignation(input: unknown): boolean {
  try {
    return (input as { readonly type?: unknown }).type === "resign";
  } catch {
    return false;
  }
}

/** Checks a resignation as `checkMove` checks a move. */
export function checkResignation<G extends GameTypes>(
  engine: Engine<G>,
  state: G["state"],
  input: unknown,
): MoveCheck<G> {
  const shaped = checkShape(RESIGN_FIELDS, input, state.players.length, false);
  if (!shaped.ok) return withMessage(engine, shaped);
  const { player } = shaped.move;
  if (state.ending !== null) return withMessage(engine, refuse("game-over", { kind: "game-over" }));
  if (seatsInGame(state, engine.out(state)).includes(player)) return shaped;
  const reason: Reason = state.emptySeats?.includes(player)
    ? { kind: "not-dealt-in" }
    : { kind: "already-out", player };
  return withMessage(engine, refuse("not-available", reason));
}

/** Takes a seat out of the game by changing a working copy. */
export function resign<G extends GameTypes>(
  state: G["state"],
  player: number,
  context: PerformContext<G>,
): void {
  const { engine, hooks } = context;
  for (const variant of hooks.onResign)
    setData(state, variant, variant.onResign(readOnly(state), player, dataOf(state, variant)));

  const resignation = freeze({ player, points: engine.points(state)[player]! });
  (state as WorkingCopy<CommonState>).resigned = [...(state.resigned ?? []), resignation];
  const cards = engine.discardCardsOf(state, player);
  context.events?.push({ type: "resigned", player, cards });
  context.revealed = true;

  const isOver =
    seatsInGame(state, engine.out(state)).length <= 1 ||
    hooks.endsGame.some((variant) => variant.endsGame(readOnly(state), dataOf(state, variant)));
  if (isOver) endGame(state, "resigned", context);
  else engine.playOnWithout(state, player, context);
}
