// Asks the player what to do.
import {
  createFormatter,
  describeRules,
  formatView,
  type Game,
  type GameTypes,
  type MoveCheck,
  readMove,
  type SeatView,
} from "cardshed";
import { analyse, goalFor } from "cardshed/bots";
import type { Snapshot, TableRequest } from "cardshed/table";
import { grid } from "./layout";
import type { Terminal } from "./terminal";

/** What the player knows when they may move. */
export interface Turn<G extends GameTypes> {
  readonly game: Game<G>;
  readonly seen: Snapshot<G>;
  readonly names: readonly string[];
}

const EXAMPLES: Readonly<Record<string, string>> = {
  palace: "keep · lay A K 10 · 7h · two 7s · pick up · flip",
  "kings-corner": "7h · 7h north · move N NE · pass",
};

/** How moves and commands are typed. */
export function howToPlay<G extends GameTypes>(game: Game<G>): string {
  return `Moves look like: ${EXAMPLES[game.id]} · #1 for the first in the list.
You can also type hint, undo, resign, help or quit.`;
}

/** The labels of the legal moves. Moves that differ only by a choice are one, because that is asked afterwards. */
function moveLabels<G extends GameTypes>({ game, seen }: Turn<G>): string[] {
  const { move: label } = createFormatter(game);
  return [...new Set(game.legalMoves(seen.view).map((move) => label({ ...move, choice: undefined })))];
}

/** Reads a move, and asks for its choice if a house rule needs one. */
async function readWithChoice<G extends GameTypes>(
  terminal: Terminal,
  { game, seen, names }: Turn<G>,
  text: string,
): Promise<MoveCheck<G>> {
  let check = readMove(game, seen.view, text, { names });
  while (!check.ok && check.reason.move) {
    terminal.print(check.message);
    const chosen = `${game.formatMove(check.reason.move)} choose ${await terminal.ask("Choice>")}`;
    check = readMove(game, seen.view, chosen, { names });
  }
  return check;
}

/** Asks until the player makes a request that the table will accept. Out of turn, they may decline with Enter. */
export async function askRequest<G extends GameTypes>(
  terminal: Terminal,
  turn: Turn<G>,
  outOfTurn: boolean,
): Promise<TableRequest<G> | null> {
  const { game, seen, names } = turn;
  const rules = seen.view.rules as G["options"];
  const labels = moveLabels(turn);
  const list = grid(labels.map((label, i) => `#${i + 1} ${label}`));
  terminal.print(`\n${formatView(game, seen.view, { names })}\n\n${list}`);
  for (;;) {
    const answer = await terminal.ask(outOfTurn ? "Jump in, or press Enter to wait>" : "Your move>");
    const word = answer.toLowerCase();
    if (word === "" && outOfTurn) return null;
    if (word === "resign") return { type: word };
    if (word === "undo") {
      if (!seen.whyNoUndo) return { type: word };
      terminal.print(seen.whyNoUndo.message);
    } else if (word === "help" || word === "?") {
      terminal.print([...describeRules(game, rules), howToPlay(game)].join("\n"));
    } else if (word === "hint") {
      const [best] = analyse(game, seen.view as SeatView<G>, {
        goal: goalFor(game, { rules, match: seen.match }),
      });
      terminal.print(createFormatter(game, { names }).hint(best!));
    } else {
      // A bare number is a rank, so a place in the list needs its sign.
      const text = answer.startsWith("#") ? labels[Number(answer.slice(1)) - 1] : answer;
      const check = text === undefined ? undefined : await readWithChoice(terminal, turn, text);
      if (check?.ok) return check.move;
      terminal.print(check?.message ?? `Pick a move from #1 to #${labels.length}`);
    }
  }
}
