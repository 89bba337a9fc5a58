// The game loop, written once for both games. The screen and the bots see only what their seats may see.
import { createFormatter, describeRules, formatCard, formatView, type Game, type GameTypes } from "cardshed";
import { type Bot, botRequest } from "cardshed/bots";
import { formatSetup, type Setup, snapshotFor, submit, type Table, type TableRequest } from "cardshed/table";
import { describeVariants } from "cardshed/variants";
import { TITLES } from "./setup";
import type { Print, Terminal } from "./terminal";
import { askRequest, howToPlay, type Turn } from "./turn";

/** A match that is ready to start. */
export interface Seating<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: Setup;
  readonly table: Table<G>;
  /** A bot for each seat, or `null` for the player, who has seat 0. */
  readonly bots: readonly (Bot<G> | null)[];
}

interface SeatRequest<G extends GameTypes> {
  readonly seat: number;
  readonly request: TableRequest<G>;
}

const YOU = 0;

/** The name of each seat. Bots that share a name get their seat's number too. */
function namesOf(bots: readonly ({ readonly name: string } | null)[]): string[] {
  const names = bots.map((bot) => bot?.name ?? "You");
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat}`,
  );
}

function heading<G extends GameTypes>({ game, setup }: Seating<G>, names: readonly string[]): string {
  const labels = describeVariants(game).flatMap(({ name, label }) => (name in setup.variants ? [label] : []));
  const variants = labels.length > 0 ? `\nHouse rules: ${labels.join(", ")}` : "";
  return `\n== ${TITLES[setup.game]}: ${names.join(", ")} ==\nSetup: ${formatSetup(setup)}${variants}`;
}

/** What one request did, as a line. */
function logLine<G extends GameTypes>({ game, seen, names }: Turn<G>): string {
  const { event } = createFormatter(game, { names, card: formatCard });
  // Every line names its mover, so whose turn it is matters only if that is a surprise or nothing else happened.
  const news = seen.events.filter((told) => told.type !== "turnBegan" || "outOfTurn" in told);
  return (news.length > 0 ? news : seen.events).map((told) => `${event(told)}.`).join(" ");
}

/** The end of a deal, and the totals if the match has more than one deal. */
function result<G extends GameTypes>({ game, seen, names }: Turn<G>): string {
  const { view, match, deals, calledOff } = seen;
  if (calledOff) return "\nThe game went on too long, and is called off.";
  const lines = ["", formatView(game, view, { names })];
  if (!match.over || deals.length > 1) {
    lines.push(`Totals: ${match.totals.map((total, seat) => `${names[seat]}: ${total}`).join(", ")}`);
    if (match.over) lines.push(`${match.winners.map((seat) => names[seat]).join(" and ")} won the match.`);
  }
  return lines.join("\n");
}

/** The next request: the player's if they jump in, or else a bot's, or else the player's move in turn. */
async function nextRequest<G extends GameTypes>(
  terminal: Terminal,
  turn: Turn<G>,
  askBots: () => Promise<SeatRequest<G> | null>,
): Promise<SeatRequest<G>> {
  const { game, seen } = turn;
  const mayJumpIn = !game.toAct(seen.view).includes(YOU) && game.legalMoves(seen.view).length > 0;
  const jump = mayJumpIn && (await askRequest(terminal, turn, true));
  if (jump) return { seat: YOU, request: jump };
  const ofBot = await askBots();
  if (ofBot) await terminal.pause();
  return ofBot ?? { seat: YOU, request: (await askRequest(terminal, turn, false))! };
}

/** Plays a match. Without a `terminal`, only bots play, and the log is a spectator's. */
export async function play<G extends GameTypes>(
  seating: Seating<G>,
  print: Print,
  terminal?: Terminal,
): Promise<void> {
  const { game, bots } = seating;
  const names = namesOf(bots);
  const viewer = terminal ? YOU : null;
  let { table } = seating;
  let seen = snapshotFor(game, table, viewer);
  print(heading(seating, names));
  if (terminal) print(`${describeRules(game, seen.view.rules as G["options"])[0]}\n${howToPlay(game)}\n`);

  const send = ({ seat, request }: SeatRequest<G>): void => {
    const answer = submit(game, table, seat, request, { revision: seen.revision });
    if (!answer.ok) throw new Error(answer.message);
    table = answer.table;
    seen = snapshotFor(game, table, viewer, { since: seen.revision });
  };
  const askBots = (): Promise<SeatRequest<G> | null> => botRequest(game, table, bots);

  for (;;) {
    while (!seen.finished) {
      send(terminal ? await nextRequest(terminal, { game, seen, names }, askBots) : (await askBots())!);
      print(seen.restart ? "You took your move back." : logLine({ game, seen, names }));
    }
    print(result({ game, seen, names }));
    if (seen.match.over || seen.calledOff) return;
    await terminal?.ask("Press Enter for the next deal>");
    send({ seat: YOU, request: { type: "nextDeal" } });
    print(`\nDeal ${seen.deals.length + 1}`);
  }
}
