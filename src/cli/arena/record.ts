import { appendFileSync, existsSync } from "node:fs";
import { type GameRecord, toRecord } from "cardshed";
import { type DealResult, type Goal, standings } from "cardshed/bots";
import { refuse } from "../usage-error";
import { type EitherGame, gameOf } from "./games";

/** A line of the file that `--record` writes. Bots can read the file while they play, so it holds no seed. */
export interface RecordedGame {
  readonly deal: number;
  /** What the bots played for. Files from before 2.0.0 lack it. */
  readonly goal?: Goal;
  /** By seat; 1 is first. */
  readonly places: readonly number[];
  /** Who forfeited the game, and why. */
  readonly fault?: { readonly seat: number; readonly message: string };
  /** For `replayRecord` and the game that `gameFor` gives for its start, with the names by seat. */
  readonly record: GameRecord<EitherGame>;
}

function gamesIn(result: DealResult<EitherGame>): RecordedGame[] {
  const { game: id, variantSettings = {}, rules, goal = "win", deal, seed, games } = result;
  // Standings tell apart two bots of one name.
  const names = standings([result]).map(({ name }) => name);
  const game = gameOf({ game: id, variants: variantSettings });
  const start = game.deal({ players: names.length, seed, rules });
  return games.map(({ seats, places, fault, moves }) => ({
    deal,
    goal,
    places: seats.map((bot) => places![bot]!),
    ...(fault && { fault: { seat: seats.indexOf(fault.bot), message: fault.message } }),
    record: {
      ...toRecord(
        game,
        start,
        [],
        seats.map((bot) => names[bot]!),
      ),
      moves: moves!,
    },
  }));
}

/** A function that adds a deal's games to a file, a line for each. Its first call makes the file, which must be new. */
export function recorder(path: string): (result: DealResult<EitherGame>) => void {
  if (existsSync(path)) refuse(`--record will not overwrite ${path}: remove it, or name a new file`);
  let flag = "wx";
  return (result) => {
    const lines = gamesIn(result).map((game) => `${JSON.stringify(game)}\n`);
    try {
      appendFileSync(path, lines.join(""), { flag });
    } catch (error) {
      refuse(`--record cannot write its file: ${(error as Error).message}`);
    }
    flag = "a";
  };
}
