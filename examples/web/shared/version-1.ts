import { createMatch, type RecordEntry, recordDeal, replayRecord, type Score, toRecord } from "cardshed";
import { TABLE_LIMITS } from "cardshed/table";
import * as v from "valibot";
import type { Aside } from "./asides";
import type { Either } from "./games";
import { ResultSchema } from "./result";
import { gameOf, SetupSchema } from "./setup";
import { openSitting, type Sitting } from "./sitting";

const Version1Schema = v.object({
  setup: SetupSchema,
  /** The scores of the match's deals before this one. */
  earlier: v.array(v.unknown()),
  previous: v.nullish(ResultSchema, null),
  start: v.unknown(),
  moves: v.array(v.looseObject({ player: v.number() })),
  /** The indexes of the moves that a substitute made. */
  substituted: v.optional(v.array(v.number()), []),
  /** Only a room has these two. */
  names: v.optional(v.array(v.string())),
  revision: v.optional(v.number(), 0),
});

/** The sitting in a saved game or a room's file of version 1, which held the deal and its moves, and no table. */
export function fromVersion1(json: unknown): Sitting {
  const { setup, earlier, previous, substituted, names, revision, ...deal } = v.parse(Version1Schema, json);
  const { players, count, length } = setup;
  // A longer match ended at the limit then, and is refused now.
  if ("deals" in length) length.deals = Math.min(length.deals, TABLE_LIMITS.deals);
  const game = gameOf(setup);
  const start = game.parseState(deal.start);
  const moves = deal.moves as RecordEntry<Either>[];
  const deals = earlier.map(
    (score) => recordDeal(createMatch({ players, count, deals: 1 }), score as Score).totals,
  );
  const sitting = openSitting(setup, { start, moves, deals, revision: Math.max(0, revision - moves.length) });

  const asides: Aside[] = [];
  let line = 0;
  for (const [move, { events }] of replayRecord(game, toRecord(game, start, moves)).steps.entries()) {
    if (substituted.includes(move))
      asides.push({ type: "substituted", player: moves[move]!.player, move, line });
    line += events.length;
  }
  return { ...sitting, names: names ?? sitting.names, asides, previous };
}
