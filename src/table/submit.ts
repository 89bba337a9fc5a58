import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes, Refusal } from "../core/api/types";
import { partsOf } from "../core/parts";
import { checkViewer, isIndex } from "../core/seats";
import { anything, optionsCheck } from "../core/validation/arguments";
import { afterDeal, afterEntry, afterSeatChange, afterUndo } from "./changes";
import type { Opened } from "./opened";
import { readTable } from "./parse";
import { refusal, whyCalledOff, whyNoNextDeal, whyNotSeated, whyNoUndo } from "./refusals";
import { whyStale } from "./stale";
import type { Table, TableAnswer } from "./types";

/** What {@link submit} takes last. */
export interface SubmitOptions {
  /**
   * The revision of the last snapshot that the client saw. Pass whatever the client sent, because anything but a whole
   * number is refused with the reason `bad-revision`.
   */
  readonly revision: unknown;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ revision: anything() }));

/** The requests that are not moves. They need no `player`. */
const TABLE_REQUESTS: readonly unknown[] = ["resign", "undo", "nextDeal", "leave", "join"];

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
  leaves: boolean,
): Opened<G> | Refusal {
  const { state } = opened.table;
  const entry = { type: "resign", player } as const;
  const check = whyCalledOff(game, opened) ?? partsOf(game).reducer.check(state, entry);
  if (check.ok) return afterEntry(game, opened, entry, game.step(state, entry), leaves);
  // A player who has nothing left to resign can still leave.
  return leaves ? afterSeatChange(opened, player, true) : check;
}

function move<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number,
  request: unknown,
): Opened<G> | Refusal {
  const { state } = opened.table;
  // Checking on the seat's view refuses a move for another seat, and can give nothing away.
  const check = whyCalledOff(game, opened) ?? game.checkMove(game.viewFor(state, seat), request);
  return check.ok ? afterEntry(game, opened, check.move, game.step(state, check.move)) : check;
}

function answer<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number | null,
  request: unknown,
  revision: unknown,
): Opened<G> | Refusal {
  if (seat === null) return whyNotSeated(game, opened, seat)!;
  if (!isIndex(revision, Infinity)) return refusal(game, "malformed-move", { kind: "bad-revision" });
  const { type, player = seat } = headOf(request);
  const stale = whyStale(game, opened, seat, { type, request, revision });
  if (stale) return stale;
  if (TABLE_REQUESTS.includes(type) && player !== seat)
    return refusal(game, "not-your-turn", { kind: "not-your-seat" });

  const notSeated = whyNotSeated(game, opened, seat);
  if (type === "join")
    return notSeated
      ? afterSeatChange(opened, seat, false)
      : refusal(game, "not-available", { kind: "seat-taken" });
  if (notSeated) return notSeated;
  if (type === "resign" || type === "leave") return resign(game, opened, seat, type === "leave");
  if (type === "undo") return whyNoUndo(game, opened, seat) ?? afterUndo(opened);
  if (type === "nextDeal") return whyNoNextDeal(game, opened) ?? afterDeal(game, opened.table);
  return move(game, opened, seat, request);
}

/**
 * Answers a seat's request with the next table, or with a refusal. It never throws because of `request`, so pass
 * whatever the client sent: see {@link TableRequest}. Take `seat` from the connection. A spectator is `null`, and can
 * do nothing. The answer is safe to send to that seat, because JSON and `structuredClone` leave its `table` out.
 *
 * A request that was made at an earlier `revision` is refused as `stale`, so a retry never counts twice. A late
 * request still holds if it is a `resign`, `leave` or `join` from this deal, an `arrange` when other seats have only
 * arranged or resigned since, or a move when no seat has moved since.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 * import { openTable, submit } from "cardshed/table";
 *
 * let table = openTable(kingsCorner, { players: 2 });
 * for (let tries = 0; tries < 2; tries++) {
 *   const answer = submit(
 *     kingsCorner,
 *     table,
 *     0,
 *     { type: "endTurn", player: 0 },
 *     { revision: 0 },
 *   );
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
  options: SubmitOptions,
): TableAnswer<G> {
  const opened = readTable(game, table);
  checkOptions(options ?? {});
  const result = answer(
    game,
    opened,
    checkViewer(seat, opened.table.state.players.length),
    request,
    options?.revision,
  );
  if ("ok" in result) return freeze(result, true);
  // The table holds every hidden card. As it is not enumerable, sending the answer does not send it.
  const accepted = { ok: true, revision: result.table.revision } as TableAnswer<G>;
  return Object.freeze(Object.defineProperty(accepted, "table", { value: result.table }));
}
