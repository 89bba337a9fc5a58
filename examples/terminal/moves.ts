import { CardshedError, type Game, type GameTypes, type SeatView } from "cardshed";
import { describeChoice } from "cardshed/variants";
import { byNumber } from "./layout";
import { pick } from "./pick";
import type { Terminal } from "./terminal";

/** What a seat knows when it has to move. */
export interface Turn<G extends GameTypes> {
  readonly game: Game<G>;
  readonly view: SeatView<G>;
  readonly names: readonly string[];
}

type Choosing = { readonly choice?: string };

function withoutChoice<G extends GameTypes>(game: Game<G>, move: G["move"]): string {
  return game.formatMove({ ...move, choice: undefined });
}

/** The legal moves as they are typed. Those that differ only in a choice are one, since it is asked afterwards. */
export function moveList<G extends GameTypes>({ game, view }: Turn<G>): string[] {
  return [...new Set(game.legalMoves(view).map((move) => withoutChoice(game, move)))];
}

/** A move as it is typed, with its choice in words. */
export function moveInWords<G extends GameTypes>({ game, view, names }: Turn<G>, move: G["move"]): string {
  const asked = describeChoice(game, view, move, { names });
  const made = asked?.choices.find(({ choice }) => choice === (move as Choosing).choice);
  return withoutChoice(game, move) + (made ? ` (${asked!.question} ${made.label})` : "");
}

/** The move that an answer names, by text or by number, or the reason why it names none. It may not be legal. */
export function readMove<G extends GameTypes>(turn: Turn<G>, answer: string): G["move"] | string {
  const moves = moveList(turn);
  const text = /^\d*$/.test(answer) ? byNumber(moves, answer) : answer;
  if (text === undefined) return `Pick a number from 1 to ${moves.length}`;
  try {
    return turn.game.parseMove(text, turn.view.viewer);
  } catch (error) {
    if (error instanceof CardshedError) return error.message;
    throw error;
  }
}

/** The move with its choice, which is asked for if a variant needs one that was not typed. */
export async function askChoice<G extends GameTypes>(
  terminal: Terminal,
  { game, view, names }: Turn<G>,
  move: G["move"],
): Promise<G["move"]> {
  const asked = describeChoice(game, view, move, { names });
  if (!asked || game.checkMove(view, move).ok) return move;
  terminal.print(`\n${asked.question}`);
  const choices = asked.choices.map(({ choice, label }) => ({ choice, name: label }));
  return { ...move, choice: (await pick(terminal, "Choice", choices)).choice };
}
