import { checkThat } from "../core/validation/arguments";
import { type Game, type GameTypes, type SafeEvent, seededRandom } from "../index";
import { isFinished } from "../table/history";
import { readTable } from "../table/parse";
import { snapshotFor } from "../table/snapshot";
import type { Table } from "../table/types";
import { checkBot } from "./arguments";
import { botsToAsk, moveOf } from "./ask";
import type { Bot, BotContext } from "./bot";
import { goalFor } from "./goal";

/** What a bot asks of a table. Pass its three fields to `submit`. */
export interface BotRequest<G extends GameTypes> {
  /** The bot's seat. */
  readonly seat: number;
  /** Its move. */
  readonly request: G["move"];
  /** The revision of the table that it saw. If the table has moved on by the time it answers, `submit` can tell. */
  readonly revision: number;
}

/**
 * Asks the bot that should act now at a table. Bots that can jump in are asked first, in clockwise order, and then a
 * bot that must act. It resolves to `null` if the deal is finished, or if only people can move. If a bot throws or
 * moves illegally, it rejects with `bot-fault`.
 *
 * Each bot gets its seat's events and the table's goal. Its `random` comes from the table's seed and revision, so the
 * same table gets the same answer from the built-in characters.
 *
 * @param bots - A bot or `null` for each seat.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { botRequest, palaceBots } from "cardshed/bots";
 * import { openTable, submit } from "cardshed/table";
 *
 * const table = openTable(palace, { players: 2 });
 * const next = await botRequest(palace, table, [null, palaceBots.hunter]);
 * if (next) submit(palace, table, next.seat, next.request, { revision: next.revision });
 * ```
 */
export async function botRequest<G extends GameTypes>(
  game: Game<G>,
  table: Table<NoInfer<G>>,
  bots: readonly (Bot<NoInfer<G>> | null)[],
): Promise<BotRequest<G> | null> {
  const opened = readTable(game, table);
  const { state, match, revision, notes } = opened.table;
  const seats = state.players.length;
  checkThat(
    Array.isArray(bots) && bots.length === seats,
    `bots must be a list with a bot or null for each of the ${seats} seats`,
    "bots",
  );
  const seated = [...bots];
  for (const [seat, bot] of seated.entries()) if (bot !== null) checkBot(bot, `bots.${seat}`);
  if (isFinished(opened.history)) return null;

  const goal = goalFor(game, { rules: state.rules as G["options"], match });
  for (const { seat, outOfTurn } of botsToAsk(game, state, seated)) {
    const view = game.viewFor(state, seat);
    let events: readonly SafeEvent<G>[] | undefined;
    const context: BotContext<G> = {
      game,
      moves: game.legalMoves(view),
      // The seed is hashed on its way into the generator, so a bot cannot work it out from the numbers.
      random: seededRandom(`${notes.seed}/revision ${revision}/seat ${seat}`),
      goal,
      // A stored table has to replay its whole deal for the events, and most bots never read them.
      get events() {
        events ??= snapshotFor(game, opened.table, seat).events;
        return events;
      },
    };
    const request = await moveOf(seated[seat]!, view, context, outOfTurn);
    if (request !== null) return { seat, request, revision };
  }
  return null;
}
