// How the bots answer a variant's question. The variant that asks can rate the answers, and otherwise they guess.
import { partsOf } from "../core/parts";
import type { Game, GameTypes, Random } from "../index";

type Position<G extends GameTypes> = G["state"] | G["view"];

function hasChoice(move: object): boolean {
  return "choice" in move;
}

/** The same text for moves that differ only by their `choice`. */
function textWithoutChoice(move: object): string {
  return JSON.stringify({ ...move, choice: undefined });
}

/** Gives the variants' opinion of the choice of each of these moves, which all belong to one seat. */
function opinionsOf<G extends GameTypes>(
  game: Game<G>,
  position: Position<G>,
  moves: readonly G["move"][],
): (number | undefined)[] {
  const { rateChoice } = partsOf(game).legality.underHooks(position as G["state"], moves[0]!.player);
  return moves.map((move) => (hasChoice(move) ? rateChoice(move) : undefined));
}

/** A seat's moves with the better choices first, and equally good ones in a random order. */
export function byChoice<G extends GameTypes>(
  game: Game<G>,
  position: Position<G>,
  moves: readonly G["move"][],
  random: Random,
): readonly G["move"][] {
  if (!moves.some(hasChoice)) return moves;
  const opinions = opinionsOf(game, position, moves);
  return moves
    .map((move, i) => ({ move, rating: opinions[i] ?? 0, luck: hasChoice(move) ? random() : 0 }))
    .sort((a, b) => b.rating - a.rating || a.luck - b.luck)
    .map(({ move }) => move);
}

/** The one of `moves` that is `move` with the best choice. */
export function withBestChoice<G extends GameTypes>(
  game: Game<G>,
  position: Position<G>,
  move: G["move"],
  moves: readonly G["move"][],
  random: Random,
): G["move"] {
  if (!hasChoice(move)) return move;
  const text = textWithoutChoice(move);
  return byChoice(
    game,
    position,
    moves.filter((other) => textWithoutChoice(other) === text),
    random,
  )[0]!;
}

/** Ranked moves in the order for a search: each with its first choice, and then the other choices that no variant rates. */
export function worthSearching<G extends GameTypes>(
  game: Game<G>,
  view: G["view"],
  moves: readonly G["move"][],
): readonly G["move"][] {
  if (!moves.some(hasChoice)) return moves;
  const opinions = opinionsOf(game, view, moves);
  const seen = new Map<string, number>();
  const rounds: G["move"][][] = [];
  for (const [i, move] of moves.entries()) {
    const text = textWithoutChoice(move);
    const round = seen.get(text) ?? 0;
    seen.set(text, round + 1);
    if (round === 0 || opinions[i] === undefined) rounds[round] = [...(rounds[round] ?? []), move];
  }
  return rounds.flat();
}
