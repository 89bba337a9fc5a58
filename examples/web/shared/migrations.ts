// Each function takes a saved game or a room's file of one version, and gives its sitting in the next version.
import { createMatch, type RecordEntry, recordDeal, replayRecord, type Score, toRecord } from "cardshed";
import { openTable, parseTable, type Setup, snapshotFor, TABLE_LIMITS } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import * as v from "valibot";
import { type Aside, AsideSchema, namesBefore } from "./asides";
import { DraftSchema, setupOf } from "./draft";
import type { Either } from "./games";

/** Versions 1 and 2 had a setup of their own. */
const OldSetupSchema = v.object({ ...DraftSchema.entries, rules: v.record(v.string(), v.unknown()) });

function fromOldSetup({ rules, ...draft }: v.InferOutput<typeof OldSetupSchema>): Setup {
  return setupOf({ ...draft, house: rules });
}

const Version1Schema = v.object({
  setup: OldSetupSchema,
  /** The scores of the match's deals before this one. */
  earlier: v.array(v.unknown()),
  previous: v.nullish(v.unknown(), null),
  start: v.unknown(),
  moves: v.array(v.looseObject({ player: v.number() })),
  /** The indexes of the moves that a substitute made. */
  substituted: v.optional(v.array(v.number()), []),
  /** Only a room has these two. */
  names: v.optional(v.array(v.string())),
  revision: v.optional(v.number(), 0),
});

/** Version 1 held the deal and its moves, and no table. */
export function fromVersion1(json: unknown): object {
  const { setup, earlier, previous, substituted, names, ...deal } = v.parse(Version1Schema, json);
  const { players, count, length } = setup;
  // A longer match ended at the limit then, and is refused now.
  if ("deals" in length) length.deals = Math.min(length.deals, TABLE_LIMITS.deals);
  const game = gameFor(setup);
  const start = game.parseState(deal.start);
  const moves = deal.moves as RecordEntry<Either>[];
  const deals = earlier.map(
    (score) => recordDeal(createMatch({ players, count, deals: 1 }), score as Score).totals,
  );
  const revision = Math.max(0, deal.revision - moves.length);
  const table = openTable(game, { players, match: fromOldSetup(setup).match, start, moves, deals, revision });

  const asides: Aside[] = [];
  let line = 0;
  for (const [move, { events }] of replayRecord(game, toRecord(game, start, moves)).steps.entries()) {
    if (substituted.includes(move))
      asides.push({ type: "substituted", player: moves[move]!.player, move, line });
    line += events.length;
  }
  const unnamed = start.players.map((_, seat) => `Seat ${seat + 1}`);
  return { version: 2, setup, table, names: names ?? unnamed, asides, previous };
}

const Version2Schema = v.looseObject({
  setup: OldSetupSchema,
  names: v.array(v.string()),
  asides: v.array(AsideSchema),
  table: v.unknown(),
});

/** Version 2 did not say who played the earlier deals, so they go to those who began this one. */
export function fromVersion2(json: unknown): object {
  const stored = v.parse(Version2Schema, json);
  const { names, asides } = stored;
  const setup = fromOldSetup(stored.setup);
  const game = gameFor(setup);
  const table = parseTable(game, stored.table);
  const { eventsBefore } = snapshotFor(game, table, null, { since: table.revision });
  const earlier = table.state.ending === null ? table.deals : table.deals.slice(1);
  const playedBy = earlier.map(() => namesBefore(names, asides));
  return { ...stored, version: 3, setup, table, movedAt: names.map(() => eventsBefore), playedBy };
}
