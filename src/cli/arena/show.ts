import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { type Card, createFormatter, formatCard, formatView, replayRecord } from "cardshed";
import { type Goal, goalFor, review } from "cardshed/bots";
import { gameFor } from "cardshed/variants";
import { plain } from "../text";
import { refuse } from "../usage-error";
import type { RecordedGame } from "./record";
import type { Showing } from "./settings";

/** How many of each player's choices a review lists. */
const CHOICES_SHOWN = 3;

function summary({ deal, places, fault, record: { names, moves } }: RecordedGame, number: number): string {
  const table = names!.map((name, seat) => `${name} (place ${places[seat]})`).join(", ");
  const forfeit = fault ? `; ${names![fault.seat]} forfeited` : "";
  return `Game ${number}, deal ${deal}, ${moves.length} moves: ${table}${forfeit}`;
}

/** Every player's cards at the deal, including those that no view shows. */
function dealt({ players }: RecordedGame["record"]["start"], names: readonly string[]): string[] {
  const listed = (cards: readonly (Card | null)[]): string =>
    cards.flatMap((card) => (card ? [formatCard(card)] : [])).join(" ") || "nothing";
  return players.map((player, seat) => {
    const rows =
      "faceUp" in player
        ? `, with ${listed(player.faceUp)} face up and ${listed(player.faceDown)} face down`
        : "";
    return `${names[seat]} holds ${listed(player.hand)}${rows}`;
  });
}

function moveByMove({ fault, record }: RecordedGame): string[] {
  const game = gameFor(record.start);
  const { start, entries, steps } = replayRecord(game, record);
  const names = record.names!.map(plain);
  const format = createFormatter(game, { names, card: formatCard });
  const states = [start, ...steps.map(({ state }) => state)];
  const tableBefore = (index: number, viewer: number | null): string[] => [
    "",
    ...formatView(game, game.viewFor(states[index]!, viewer), { names })
      .split("\n")
      .map((line) => `   | ${line}`),
  ];

  const variants = start.variantSettings ? [`Variants: ${JSON.stringify(start.variantSettings)}`] : [];
  const moves = entries.flatMap((move, i) => [
    ...tableBefore(i, move.player),
    `${i + 1}. ${names[move.player]}: ${game.formatMove(move)}`,
    ...steps[i]!.events.map((event) => `     ${format.event(event)}`),
  ]);
  const ending = tableBefore(steps.length, fault?.seat ?? null);
  if (fault) ending.push(`${steps.length + 1}. ${names[fault.seat]} ${fault.message}`);
  const { points } = game.score(states.at(-1)!);
  const totals = names.map((name, seat) => `${name} ${points[seat]}`).join(", ");
  return [...variants, "", ...dealt(start, names), ...moves, ...ending, "", `Points: ${totals}`];
}

function costliestChoices({ record }: RecordedGame, chosenGoal: Goal | undefined): string[] {
  const game = gameFor(record.start);
  const goal = chosenGoal ?? goalFor(game, { rules: record.start.rules });
  const format = createFormatter(game, { names: record.names! });
  return record.names!.flatMap((name, seat) => {
    const lines = review(game, record, seat, { goal })
      .filter(({ loss }) => loss > 0)
      .sort((a, b) => b.loss - a.loss)
      .slice(0, CHOICES_SHOWN)
      .flatMap(({ index, played, loss, best, whyBest }) => [
        `  Move ${index + 1} cost ${loss.toFixed(2)}: ${format.move(played)}`,
        `    Better: ${format.hint({ move: best, why: whyBest })}`,
      ]);
    const heading = `The costliest choices of ${name}, for the goal "${goal}":`;
    return ["", heading, ...(lines.length > 0 ? lines : ["  None was clearly worse than the best."])];
  });
}

function linesFor(json: string, number: number, request: Showing): string[] {
  try {
    const game: RecordedGame = JSON.parse(json);
    return [
      summary(game, number),
      ...(request.number === undefined ? [] : moveByMove(game)),
      ...(request.review ? costliestChoices(game, request.goal ?? game.goal) : []),
    ].map(plain);
  } catch (error) {
    return refuse(`Line ${number} is not a game as --record writes it: ${plain((error as Error).message)}`);
  }
}

/** The lines that list the games in a recorded file, or that tell one of them move by move. */
export async function* show(request: Showing): AsyncGenerator<string> {
  const { show: path, number } = request;
  let count = 0;
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input })) {
      if (line.trim() === "") continue;
      count++;
      if (number === undefined || count === number) yield* linesFor(line.trim(), count, request);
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
