import type { Game } from "../core/api/game";
import type { Labelled, Message } from "../core/api/messages";
import type { GameTypes, Refusal } from "../core/api/types";
import { partsOf } from "../core/parts";
import { MIN_PLAYERS } from "../core/seats";
import { withMessage } from "../core/text/format";
import { refuse } from "../core/text/refusal";
import { nameInWords } from "../core/text/variant-text";
import type { MoveErrorCode } from "../errors";
import type { Reason, TableReason } from "../errors/reason";
import { isCalledOff, isFinished } from "./history";
import { TABLE_LIMITS } from "./limits";
import type { Opened } from "./opened";
import { playsThisDeal, whyCannotDeal } from "./seats";

/** The English of a table's own refusals. */
export const TABLE_MESSAGES: { readonly [R in TableReason as R["kind"]]: Message<R & Labelled> } = {
  stale: ({ request }) =>
    ({
      jump: "Too late to jump in: play has moved on",
      nextDeal: "The next deal has already begun",
      other: "The game moved on before that arrived",
    })[request],
  "bad-revision": "A request needs a revision, which is the whole number that the last snapshot gave",
  "nothing-to-undo": "You have no move to take back",
  "undo-answered": "Another player has moved since, so your move stays",
  "undo-revealed": "That move revealed a card, so it stays",
  "undo-limit": ({ limit }) => `No more than ${limit} moves can be taken back before another player moves`,
  "deal-not-over": "This deal is not over yet",
  "called-off": ({ limit }) => `The deal was called off after ${limit} moves`,
  "seat-empty": "That seat is empty: join it first",
  "seat-taken": "That seat is already taken",
  "too-few-players": `A deal needs at least ${MIN_PLAYERS} players`,
  "too-many-players": ({ players, most }) =>
    `The pack has enough cards for ${most} players, but ${players} are seated`,
  "variant-unsuited": ({ variant, label = nameInWords(variant), text }) =>
    `${label}: ${text || "It does not suit this table"}`,
};

/** A refusal, for a reason of the table's or of the game's. */
export function refusal<G extends GameTypes>(game: Game<G>, code: MoveErrorCode, reason: Reason): Refusal {
  const { engine, hooks } = partsOf(game);
  const messages = reason.kind in TABLE_MESSAGES ? TABLE_MESSAGES : engine.messages;
  return withMessage({ messages }, refuse(code, reason), hooks.variants);
}

/** Why a seat can make no request but `join`, if that is so. A spectator can make none at all. */
export function whyNotSeated<G extends GameTypes>(
  game: Game<G>,
  { table }: Opened<G>,
  seat: number | null,
): Refusal | undefined {
  if (seat === null) return refusal(game, "not-your-turn", { kind: "only-watching" });
  return table.emptySeats.includes(seat) ? refusal(game, "not-available", { kind: "seat-empty" }) : undefined;
}

/** The refusal for a move or a resignation in a deal that has been called off. */
export function whyCalledOff<G extends GameTypes>(
  game: Game<G>,
  { history }: Opened<G>,
): Refusal | undefined {
  return isCalledOff(history)
    ? refusal(game, "game-over", { kind: "called-off", limit: TABLE_LIMITS.moves })
    : undefined;
}

function undoReason<G extends GameTypes>(
  { table, history }: Opened<G>,
  seat: number,
): TableReason | undefined {
  const last = history.last();
  if (!playsThisDeal(table, seat)) return { kind: "nothing-to-undo" };
  if (last?.entry.player !== seat)
    return { kind: history.movers.includes(seat) ? "undo-answered" : "nothing-to-undo" };
  if (last.entry.type === "resign") return { kind: "nothing-to-undo" };
  if (!last.reversible) return { kind: "undo-revealed" };
  // Another player's move has told something about their cards, even if it was taken back too.
  if (history.moveCount <= table.notes.answered) return { kind: "undo-answered" };
  return table.notes.undone < TABLE_LIMITS.undos
    ? undefined
    : { kind: "undo-limit", limit: TABLE_LIMITS.undos };
}

/** Why a seat may not take back a move, if it may not. */
export function whyNoUndo<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number | null,
): Refusal | undefined {
  const barred = whyNotSeated(game, opened, seat) ?? whyCalledOff(game, opened);
  if (barred) return barred;
  if (opened.table.state.ending !== null) return refusal(game, "game-over", { kind: "game-over" });
  const reason = undoReason(opened, seat!);
  return reason && refusal(game, "not-available", reason);
}

/** Why the next deal cannot begin, if it cannot. */
export function whyNoNextDeal<G extends GameTypes>(
  game: Game<G>,
  { table, history }: Opened<G>,
): Refusal | undefined {
  if (!isFinished(history)) return refusal(game, "wrong-phase", { kind: "deal-not-over" });
  const reason = whyCannotDeal(game, table);
  return reason && refusal(game, "not-available", reason);
}
