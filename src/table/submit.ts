import { freeze } from "immer";
import { partsOf } from "../core/parts";
import { checkViewer, isIndex, seatsInGame } from "../core/seats";
import { anything, optionsCheck } from "../core/validation/arguments";
import type { Game, GameTypes } from "../index";
import { afterDeal, afterEntry, afterUndo, type Opened } from "./changes";
import { isCalledOff, isFinished } from "./history";
import { readTable } from "./parse";
import { refusal, wasJump, whyFinished, whyNoUndo, whyStale } from "./refusals";
import type { Table, TableAnswer, TableRefusal } from "./types";

/** What {@link submit} takes last. */
export interface SubmitOptions {
  /**
   * The revision that the client had seen. Without one nothing is stale. Anything else but a whole number is refused,
   * so to make clients send it, pass `body.revision ?? null`.
   */
  readonly revision?: unknown;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ revision: anything() }));

/** A request's `type` and `player`, if it can be read at all. */
function headOf(request: unknown): { readonly type?: unknown; readonly player?: unknown } {
  try {
    const { type, player } = request as Record<string, unknown>;
    return { type, player };
  } catch {
    return {};
  }
}

function resign<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  player: number,
): Opened<G> | TableRefusal {
  const { state } = opened.table;
  if (!seatsInGame(partsOf(game).engine, state).includes(player))
    return refusal(game, "not-available", { kind: "already-out", player });
  return afterEntry(game, opened, { type: "resign", player }, game.resign(state, player));
}

function move<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number,
  request: unknown,
  isDated: boolean,
): Opened<G> | TableRefusal {
  if (isCalledOff(opened.history)) return whyFinished(game, opened)!;
  const { state } = opened.table;
  // Checking on the seat's view refuses a move for another seat, and can give nothing away.
  const check = game.checkMove(game.viewFor(state, seat), request);
  if (check.ok) return afterEntry(game, opened, check.move, game.step(state, check.move));
  const isLateJump = !isDated && wasJump(game, opened, seat, request, 1);
  return isLateJump ? refusal(game, "stale", { kind: "stale", request: "jump" }) : (check as TableRefusal);
}

function answer<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number | null,
  request: unknown,
  revision: unknown,
): Opened<G> | TableRefusal {
  if (seat === null) return refusal(game, "not-your-turn", { kind: "only-watching" });
  const { type, player = seat } = headOf(request);
  if (revision !== undefined) {
    if (!isIndex(revision, Infinity)) return refusal(game, "malformed-move", { kind: "bad-revision" });
    const stale = whyStale(game, opened, seat, { type, request, revision });
    if (stale) return stale;
  }
  if (type !== "resign" && type !== "undo" && type !== "nextDeal")
    return move(game, opened, seat, request, revision !== undefined);
  if (player !== seat) return refusal(game, "not-your-turn", { kind: "not-your-seat" });
  if (type === "resign") return whyFinished(game, opened) ?? resign(game, opened, seat);
  if (type === "undo") return whyNoUndo(game, opened, seat) ?? afterUndo(opened);
  return isFinished(opened.history)
    ? afterDeal(game, opened.table)
    : refusal(game, "wrong-phase", { kind: "deal-not-over" });
}

/**
 * Answers a seat's request with the next table, or with a refusal. It never throws on `request`, so pass whatever
 * the client sent: see {@link TableRequest}. Take `seat` from the connection; a spectator, `null`, can do nothing.
 *
 * Given a `revision`, it refuses a request that was made at another as stale, so a retry never counts twice. Two
 * kinds still hold: a resignation from this deal, and an `arrange` when only other seats have arranged or resigned.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 * import { openTable, submit } from "cardshed/table";
 *
 * let table = openTable(kingsCorner, { players: 2 });
 * for (let tries = 0; tries < 2; tries++) {
 *   const answer = submit(kingsCorner, table, 0, { type: "endTurn", player: 0 }, { revision: 0 });
 *   if (answer.ok) table = answer.table;
 *   else console.log(answer.code); // stale
 * }
 * ```
 */
export function submit<G extends GameTypes>(
  game: Game<G>,
  table: Table<NoInfer<G>>,
  seat: number | null,
  request: unknown,
  options: SubmitOptions = {},
): TableAnswer<G> {
  const opened = readTable(game, table);
  checkOptions(options);
  const result = answer(
    game,
    opened,
    checkViewer(seat, opened.table.state.players.length),
    request,
    options.revision,
  );
  return freeze("ok" in result ? result : { ok: true, table: result.table }, true);
}
