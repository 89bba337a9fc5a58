import {
  CardshedError,
  describeRules,
  type Game,
  type GameTypes,
  type SeatView,
  seededRandom,
} from "cardshed";
import { analyse, askBot, type Bot } from "cardshed/bots";
import type { Offer } from "./games";
import { byNumber, numbered } from "./layout";
import { logLine, scoreSheet } from "./log";
import type { Terminal } from "./terminal";

/** A game that is ready to start. The player has seat 0, and the opponents follow. */
export interface Table<G extends GameTypes> {
  readonly start: G["state"];
  readonly opponents: readonly Bot<G>[];
}

const YOU = 0;

const HOW = "Type a move or its number, `hint`, `resign`, `help` or `quit`.";

/** The legal move that an answer names, or the reason why it names none. */
function readMove<G extends GameTypes>(game: Game<G>, view: SeatView<G>, answer: string): G["move"] | string {
  const moves = game.legalMoves(view);
  if (/^\d*$/.test(answer)) return byNumber(moves, answer) ?? `Pick a number from 1 to ${moves.length}`;
  try {
    const check = game.checkMove(view, game.parseMove(answer, view.viewer));
    return check.ok ? check.move : check.message;
  } catch (error) {
    if (error instanceof CardshedError) return error.message;
    throw error;
  }
}

/** Asks until the player names a legal move, or resigns. */
async function askMove<G extends GameTypes>(
  terminal: Terminal,
  { game, board, help }: Offer<G>,
  view: SeatView<G>,
  names: readonly string[],
): Promise<G["move"] | "resign"> {
  terminal.print(`\n${board(view, names)}\n\n${numbered(game.legalMoves(view).map(game.formatMove))}`);
  for (;;) {
    const answer = await terminal.ask("Your move>");
    if (/^resign$/i.test(answer)) return "resign";
    const read = /^(help|\?)$/i.test(answer)
      ? [...describeRules(game, view.rules), help, HOW].join("\n")
      : /^hint$/i.test(answer)
        ? `Try ${game.formatMove(analyse(game, view)[0]!.move)}`
        : readMove(game, view, answer);
    if (typeof read !== "string") return read;
    terminal.print(read);
  }
}

function namesOf(opponents: readonly { readonly name: string }[]): string[] {
  const shared = (name: string): boolean => opponents.filter((bot) => bot.name === name).length > 1;
  return ["You", ...opponents.map(({ name }, i) => (shared(name) ? `${name} ${i + 1}` : name))];
}

/** Plays one game. The state stays in here: the screen and the bots get only views and redacted events. */
export async function play<G extends GameTypes>(
  terminal: Terminal,
  offer: Offer<G>,
  { start, opponents }: Table<G>,
  seed?: string,
): Promise<void> {
  const { game } = offer;
  const names = namesOf(opponents);
  const random = seed === undefined ? Math.random : seededRandom(seed);
  terminal.print(`\n${describeRules(game, start.rules)[0]}\n${offer.help}\n${HOW}`);

  let state = start;
  for (let [seat] = game.toAct(state); seat !== undefined; [seat] = game.toAct(state)) {
    const view = game.viewFor(state, seat);
    if (seat !== YOU) await terminal.pause();
    const move = await (seat === YOU
      ? askMove(terminal, offer, view, names)
      : askBot(game, opponents[seat - 1]!, view, { random }));
    const step = move === "resign" ? game.resign(state, YOU) : game.step(state, move);
    terminal.print(logLine(game, game.eventsFor(step.events, YOU), names));
    state = step.state;
  }
  terminal.print(scoreSheet(game.score(state), names));
}
