import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { type AnyState, createFormatter, replayRecord } from "cardshed";
import { gameFor } from "cardshed/variants";
import { plain } from "../text";
import { refuse } from "../usage-error";
import type { RecordedGame } from "./record";
import type { Showing } from "./settings";

function listed(cards: readonly (string | null)[]): string {
  return cards.filter(Boolean).join(" ") || "nothing";
}

function dealt(state: AnyState, names: readonly string[]): string[] {
  if (state.game === "palace") {
    return state.players.map(
      ({ hand, faceUp, faceDown }, seat) =>
        `${names[seat]} holds ${listed(hand)}, with ${listed(faceUp)} face up and ${listed(faceDown)} face down`,
    );
  }
  const piles = Object.entries(state.piles).filter(([, cards]) => cards.length > 0);
  return [
    ...state.players.map(({ hand }, seat) => `${names[seat]} holds ${listed(hand)}`),
    `The piles: ${piles.map(([spot, cards]) => `${spot} ${listed(cards)}`).join(", ")}`,
  ];
}

function summary({ deal, places, fault, record: { names, moves } }: RecordedGame, number: number): string {
  const table = names!.map((name, seat) => `${name} (place ${places[seat]})`).join(", ");
  const forfeit = fault ? `; ${names![fault.seat]} forfeited` : "";
  return `Game ${number}, deal ${deal}, ${moves.length} moves: ${table}${forfeit}`;
}

function moveByMove({ fault, record }: RecordedGame): string[] {
  const game = gameFor(record.start);
  const { start, steps } = replayRecord(game, record);
  const names = record.names!;
  const format = createFormatter(game, { names });
  const variants = start.variantSettings ? [`Variants: ${JSON.stringify(start.variantSettings)}`] : [];
  const lines = [...variants, "", ...dealt(start, names), ""];
  let state = start;
  for (const [i, step] of steps.entries()) {
    const [seat, ...words] = record.moves[i]!.split(" ");
    const { hand } = state.players[Number(seat)]!;
    lines.push(`${i + 1}. ${names[Number(seat)]}, holding ${listed(hand)}: ${words.join(" ")}`);
    lines.push(...step.events.map((event) => `     ${format.event(event)}`));
    state = step.state;
  }
  if (fault) lines.push(`${steps.length + 1}. ${names[fault.seat]} ${fault.message}`);
  const { points } = game.score(state);
  return [...lines, "", `Points: ${names.map((name, seat) => `${name} ${points[seat]}`).join(", ")}`];
}

function linesFor(json: string, number: number, inFull: boolean): string[] {
  try {
    const game: RecordedGame = JSON.parse(json);
    return [summary(game, number), ...(inFull ? moveByMove(game) : [])].map(plain);
  } catch (error) {
    return refuse(`Line ${number} is not a game as --record writes it: ${plain((error as Error).message)}`);
  }
}

/** The lines that list the games in a recorded file, or that tell one of them move by move. */
export async function* show({ show: path, number }: Showing): AsyncGenerator<string> {
  let count = 0;
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input })) {
      if (line.trim() === "") continue;
      count++;
      if (number === undefined || count === number) yield* linesFor(line.trim(), count, count === number);
      if (count === number) return;
    }
  } catch (error) {
    if (input.errored) refuse(`--show cannot read ${path}: ${input.errored.message}`);
    throw error;
  } finally {
    input.destroy();
  }
  if (count === 0) refuse(`There are no games in ${path}`);
  if (number !== undefined) refuse(`--number must be from 1 to ${count}, the games in ${path}`);
}
