// The changes that a table goes through. Callers have checked that each is allowed.
import { castDraft } from "immer";
import type { Seed } from "../cards/seed";
import type { Game } from "../core/api/game";
import type { GameTypes, RecordEntry, Step } from "../core/api/types";
import { fromDealersLeft } from "../core/seats";
import { countDeal, createMatch, setEmptySeats } from "../frontend/match";
import { dealt, extended } from "./history";
import { TABLE_LIMITS } from "./limits";
import { type Opened, type TableDraft, tableAt } from "./opened";
import { offsetRaise, playsThisDeal, raiseTotal, takenSeats } from "./seats";
import type { Table } from "./types";

/** The most revisions without a move that a table remembers. After that, snapshots start their log again. */
export const MAX_WITHOUT_MOVE = 50;

/** The seed of a table's deal. The first deal has the table's own seed, so that it is the one that `deal` gives. */
function seedOf(seed: Seed, dealsBefore: number): Seed {
  return dealsBefore === 0 ? seed : `${seed}/deal/${dealsBefore}`;
}

/** Adds a state to the score sheet, if it is finished. */
export function countIfOver<G extends GameTypes>(game: Game<G>, state: G["state"], draft: TableDraft): void {
  if (state.ending === null) return;
  const before = { ...draft.match, totals: [...draft.match.totals] };
  const notPlaying = [...before.totals.keys()].filter((seat) => !playsThisDeal(draft, seat));
  const score = game.score(state);
  let match = countDeal(before, score, notPlaying);
  if (!match.over && match.played >= TABLE_LIMITS.deals)
    match = countDeal({ ...before, target: null, deals: match.played }, score, notPlaying);
  const added = match.totals.map((total, seat) => total - before.totals[seat]!);
  draft.match = castDraft({ ...match, totals: [...match.totals] });
  draft.deals.push(added);
  for (const seat of takenSeats(draft)) if (notPlaying.includes(seat)) offsetRaise(draft, seat, added[seat]!);
}

/** Makes the next snapshot of every client hold the whole log. */
function restartLog({ revision, notes }: TableDraft): void {
  notes.restartedAt = revision;
  notes.withoutMove = [];
}

function setSeat(draft: TableDraft, seat: number, isEmpty: boolean): void {
  const others = draft.emptySeats.filter((other) => other !== seat);
  draft.emptySeats = isEmpty ? [...others, seat].sort((one, other) => one - other) : others;
  draft.notes.seatedAt[seat] = draft.revision;
}

/** The table after a move or a resignation. If the player `leaves`, their seat is empty before the deal is scored. */
export function afterEntry<G extends GameTypes>(
  game: Game<G>,
  { table, history }: Opened<G>,
  entry: RecordEntry<G>,
  step: Step<G>,
  leaves = false,
): Opened<G> {
  return tableAt(table, extended(game, history, entry, step), (draft) => {
    const { notes } = draft;
    draft.revision++;
    if (history.last()?.entry.player !== entry.player) notes.answered = history.moveCount;
    if (notes.undoneBy !== entry.player) Object.assign(notes, { undone: 0, undoneBy: null });
    if (leaves) setSeat(draft, entry.player, true);
    countIfOver(game, step.state, draft);
  });
}

/** The table with its last move taken back. */
export function afterUndo<G extends GameTypes>({ table, history }: Opened<G>): Opened<G> {
  const { entry, before } = history.last()!;
  return tableAt(table, before, (draft) => {
    draft.revision++;
    restartLog(draft);
    draft.notes.undone++;
    draft.notes.undoneBy = entry.player;
  });
}

/** The table after a seat has been left or joined, without any change to the deal. */
export function afterSeatChange<G extends GameTypes>(
  { table, history }: Opened<G>,
  seat: number,
  isEmpty: boolean,
): Opened<G> {
  return tableAt(table, history, (draft) => {
    draft.revision++;
    setSeat(draft, seat, isEmpty);
    if (!isEmpty) raiseTotal(draft, seat);
    if (draft.notes.withoutMove.push(draft.revision) > MAX_WITHOUT_MOVE) restartLog(draft);
  });
}

/** The table with the next deal of its match, or with the first deal of a new match. */
export function afterDeal<G extends GameTypes>(game: Game<G>, table: Table<G>): Opened<G> {
  const { match, notes, emptySeats } = table;
  const players = match.totals.length;
  // If the seat that should deal is empty, the deal passes on clockwise.
  const dealer = fromDealersLeft(match.dealer - 1, players, emptySeats)[0]!;
  const dealsBefore = notes.dealsBefore + 1;
  const rules = table.start.rules as G["options"];
  const start = game.deal({ players, rules, dealer, emptySeats, seed: seedOf(notes.seed, dealsBefore) });

  return tableAt(table, dealt<G>(start), (draft) => {
    if (match.over) {
      const length =
        notes.matchTarget === null ? { deals: notes.matchDeals! } : { target: notes.matchTarget };
      draft.match = {
        ...castDraft(createMatch({ players, count: match.count, nextDealer: match.nextDealer, ...length })),
      };
      draft.deals = [];
      draft.notes.raised = notes.raised.map(() => 0);
    } else {
      // The totals may have grown since a newcomer joined.
      for (const seat of takenSeats(table)) if (!playsThisDeal(table, seat)) raiseTotal(draft, seat);
    }
    draft.match.dealer = dealer;
    setEmptySeats(draft.match, emptySeats);
    draft.revision++;
    restartLog(draft);
    Object.assign(draft, { start });
    Object.assign(draft.notes, {
      dealsBefore,
      dealtAt: draft.revision,
      answered: 0,
      undone: 0,
      undoneBy: null,
    });
  });
}
