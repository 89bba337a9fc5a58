import { formatView, type Game, type GameTypes, type Score, type SeatView } from "cardshed";
import { askBot, askInterrupt, type Bot } from "cardshed/bots";
import { toBoardGame } from "./adapter";
import { type Connection, connect, openMatch } from "./client";

/** The move of the first bot, clockwise, that jumps in, or else of the one that must act. */
async function nextMove<G extends GameTypes>(
  game: Game<G>,
  bots: readonly Bot<G>[],
  views: readonly SeatView<G>[],
  onTurn: number,
): Promise<G["move"]> {
  for (let step = 1; step < bots.length; step++) {
    const seat = (onTurn + step) % bots.length;
    const jump = await askInterrupt(game, bots[seat]!, views[seat]!);
    if (jump) return jump;
  }
  return askBot(game, bots[onTurn]!, views[onTurn]!);
}

/** Has bot *i* play through connection *i*, from the `made`th move of a dealt match to its end. */
export async function playOut<G extends GameTypes>(
  game: Game<G>,
  bots: readonly Bot<G>[],
  players: readonly Connection<G>[],
  made: number,
  afterMove: (count: number) => Promise<void>,
): Promise<Score> {
  for (let count = made; ; await afterMove(++count)) {
    const tables = await Promise.all(players.map(({ after }) => after(count)));
    const [seat] = game.toAct(tables[0]!.view!);
    if (seat === undefined) return game.score(tables[0]!.view!);
    const move = await nextMove(
      game,
      bots,
      tables.map(({ view }) => view as SeatView<G>),
      seat,
    );
    players[move.player]!.client.moves.move!(move);
  }
}

/** Plays a match between bots, each on its own connection, and prints what a spectator receives. */
export async function demo<G extends GameTypes>(
  url: string,
  game: Game<G>,
  bots: readonly Bot<G>[],
): Promise<void> {
  const names = bots.map(({ name }) => name);
  const match = await openMatch(url, toBoardGame(game), names);
  const players = match.tickets.map((ticket) => connect(match, ticket));
  const spectator = connect(match);
  const everyone = [...players, spectator];
  try {
    console.log(`\n== ${game.id}, match ${match.matchID}, as a spectator sees it ==`);
    await Promise.all(everyone.map(({ after }) => after(0)));
    players[0]!.client.moves.deal!();
    await playOut(game, bots, players, 1, async (count) => {
      const { view, events } = await spectator.after(count);
      console.log(events.map((event) => `${game.formatEvent(event, names)}.`).join(" "));
      if (view?.ending) console.log(`\n${formatView(game, view, { names })}`);
    });
  } finally {
    for (const { client } of everyone) client.stop();
  }
}
