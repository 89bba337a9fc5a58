import { partsOf } from "../core/parts";
import { say, wordsFor } from "../core/text/format";
import type { Catalogue, Game, GameTypes, Reason, TableReason } from "../index";
import type { Opened } from "./changes";
import { isCalledOff, latest } from "./history";
import { TABLE_LIMITS } from "./limits";
import type { TableRefusal } from "./types";

/** The English of a table's own refusals. */
export const TABLE_MESSAGES: Required<Pick<Catalogue<GameTypes>, TableReason["kind"]>> = {
  stale: ({ request }) =>
    ({
      jump: "Too late to jump in: play has moved on",
      nextDeal: "The next deal has already begun",
      other: "The game moved on before that arrived",
    })[request],
  "bad-revision": "A request's revision must be the whole number that a snapshot gave",
  "nothing-to-undo": "You have no move to take back",
  "undo-answered": "Another player has moved since, so your move stays",
  "undo-revealed": "That move revealed a card, so it stays",
  "undo-limit": ({ limit }) => `No more than ${limit} moves in a row can be taken back`,
  "deal-not-over": "This deal is not over yet",
  "called-off": ({ limit }) => `The deal was called off after ${limit} moves`,
};

/** A refusal, for a reason of the table's or of the game's. */
export function refusal<G extends GameTypes>(
  game: Game<G>,
  code: TableRefusal["code"],
  reason: Reason | TableReason,
): TableRefusal {
  const messages = reason.kind in TABLE_MESSAGES ? TABLE_MESSAGES : partsOf(game).engine.messages;
  return { ok: false, code, message: say(messages, reason.kind, reason, wordsFor())!, reason };
}

/** Refuses anything but the next deal, once a deal is finished. */
export function whyFinished<G extends GameTypes>(
  game: Game<G>,
  { history }: Opened<G>,
): TableRefusal | undefined {
  if (isCalledOff(history))
    return refusal(game, "game-over", { kind: "called-off", limit: TABLE_LIMITS.moves });
  return history.state.ending === null ? undefined : refusal(game, "game-over", { kind: "game-over" });
}

function undoReason<G extends GameTypes>(
  { table, history }: Opened<G>,
  seat: number,
): TableReason | undefined {
  const { entry, reversible, moveCount } = history;
  if (entry?.player !== seat)
    return { kind: history.movers.includes(seat) ? "undo-answered" : "nothing-to-undo" };
  if (entry.type === "resign") return { kind: "nothing-to-undo" };
  if (!reversible) return { kind: "undo-revealed" };
  // An answer that was itself taken back has still told something of its player's cards.
  if (moveCount <= table.notes.answered) return { kind: "undo-answered" };
  return table.notes.undone < TABLE_LIMITS.undos
    ? undefined
    : { kind: "undo-limit", limit: TABLE_LIMITS.undos };
}

/** Why a seat may not take back a move, if it may not. */
export function whyNoUndo<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number | null,
): TableRefusal | undefined {
  if (seat === null) return refusal(game, "not-your-turn", { kind: "only-watching" });
  const reason = undoReason(opened, seat);
  return whyFinished(game, opened) ?? (reason && refusal(game, "not-available", reason));
}

/** Whether a request was a legal play out of turn, so many entries ago, and its seat has done nothing since. */
export function wasJump<G extends GameTypes>(
  game: Game<G>,
  { history }: Opened<G>,
  seat: number,
  request: unknown,
  ago: number,
): boolean {
  const since = latest(history, ago);
  const state = since[0]?.before?.state;
  if (!state || game.toAct(state).includes(seat) || since.some(({ entry }) => entry!.player === seat))
    return false;
  return game.checkMove(game.viewFor(state, seat), request).ok;
}

/** Refuses a request of this `type` that was made at another revision than the table's, unless it still holds. */
export function whyStale<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number,
  {
    type,
    request,
    revision,
  }: { readonly type: unknown; readonly request: unknown; readonly revision: number },
): TableRefusal | undefined {
  const { table, history } = opened;
  const ago = table.revision - revision;
  const isThisDeal = ago >= 0 && revision >= table.notes.dealtAt;
  const isUnbroken = ago >= 0 && revision >= table.notes.restartedAt;
  // A resignation from an earlier deal must not give up this one.
  if (ago === 0 || (type === "resign" && isThisDeal)) return undefined;
  if (type === "arrange" && isUnbroken) {
    const since = latest(history, ago).map(({ entry }) => entry!);
    if (
      since.every((entry) => entry.player !== seat && (entry.type === "arrange" || entry.type === "resign"))
    )
      return undefined;
  }
  if (type === "nextDeal" && ago > 0 && !isThisDeal)
    return refusal(game, "stale", { kind: "stale", request: "nextDeal" });
  const isJump = isUnbroken && wasJump(game, opened, seat, request, ago);
  return refusal(game, "stale", { kind: "stale", request: isJump ? "jump" : "other" });
}
