import { describeRules, type GameTypes, seededRandom } from "cardshed";
import { analyse, askBot, type Bot, goalFor } from "cardshed/bots";
import { snapshotFor, submit, type Table, type TableRequest } from "cardshed/table";
import type { Offer } from "./games";
import { numbered } from "./layout";
import { logLine, namesOf, scoreSheet } from "./log";
import { askChoice, moveInWords, moveList, readMove, type Turn } from "./moves";
import type { Terminal } from "./terminal";

/** A game that is ready to start. The player has seat 0, and the opponents follow. */
export interface Seating<G extends GameTypes> {
  readonly table: Table<G>;
  readonly opponents: readonly Bot<G>[];
}

const YOU = 0;

const HOW = "Type a move or its number, `hint`, `undo`, `resign`, `help` or `quit`.";

/** Asks until the player types something for the table to judge. */
async function askRequest<G extends GameTypes>(
  terminal: Terminal,
  turn: Turn<G>,
  help: string,
  hint: () => G["move"],
): Promise<TableRequest<G>> {
  for (;;) {
    const answer = await terminal.ask("Your move>");
    const word = answer.toLowerCase();
    if (word === "resign" || word === "undo") return { type: word };
    const read =
      word === "help" || word === "?"
        ? [...describeRules(turn.game, turn.view.rules), help, HOW].join("\n")
        : word === "hint"
          ? `Try ${moveInWords(turn, hint())}`
          : readMove(turn, answer);
    if (typeof read !== "string") return askChoice(terminal, turn, read);
    terminal.print(read);
  }
}

/** Plays one game. The table stays in here: the screen and the bots get only snapshots. */
export async function play<G extends GameTypes>(
  terminal: Terminal,
  { game, board, help }: Offer<G>,
  { table, opponents }: Seating<G>,
  seed?: string,
): Promise<void> {
  const names = ["You", ...namesOf(opponents)];
  const random = seed === undefined ? Math.random : seededRandom(seed);
  let seen = snapshotFor(game, table, YOU);
  const goal = goalFor(game, { rules: seen.view.rules as G["options"] });
  terminal.print(`\n${describeRules(game, seen.view.rules)[0]}\n${help}\n${HOW}`);

  for (let refused = false; !seen.finished; ) {
    const seat = game.toAct(seen.view)[0]!;
    const { view } = snapshotFor(game, table, seat, { since: seen.revision });
    const turn = { game, view, names };
    if (seat !== YOU) await terminal.pause();
    else if (!refused) terminal.print(`\n${board(view, names)}\n\n${numbered(moveList(turn))}`);
    const request = await (seat === YOU
      ? askRequest(terminal, turn, help, () => analyse(game, view, { goal })[0]!.move)
      : askBot(game, opponents[seat - 1]!, view, { random, goal }));

    const answer = submit(game, table, seat, request);
    refused = !answer.ok;
    if (answer.ok) {
      table = answer.table;
      seen = snapshotFor(game, table, YOU, { since: seen.revision });
      terminal.print(seen.restart ? "You took your move back." : logLine(game, seen.events, names));
    } else terminal.print(answer.message);
  }
  terminal.print(
    seen.calledOff
      ? "\nThe game went on too long, and is called off."
      : scoreSheet(game.score(seen.view), names),
  );
}
