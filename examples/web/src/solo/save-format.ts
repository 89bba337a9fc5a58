import type { Score } from "cardshed";
import * as v from "valibot";
import { KITS } from "../../shared/games";
import { SetupSchema } from "../../shared/setup";
import { makeMove, snapshotFor, type Table, tableAt } from "../../shared/table";

/** Raise it when the format changes, and go on reading the earlier ones. */
const VERSION = 1;

/** The seat of the person in a game alone. */
export const YOU = 0;

/** A game alone. */
export interface Solo {
  readonly table: Table;
  /** The characters in the seats after {@link YOU}. */
  readonly bots: readonly string[];
  /** Milliseconds before a bot moves. */
  readonly pace: number;
}

/** A saved game, or why it cannot be opened. */
export type Opened =
  { readonly solo: Solo; readonly problem?: never } | { readonly solo?: never; readonly problem: string };

const SaveSchema = v.object({
  version: v.literal(VERSION),
  setup: SetupSchema,
  bots: v.array(v.string()),
  pace: v.pipe(v.number(), v.minValue(0)),
  earlier: v.array(v.unknown()),
  start: v.unknown(),
  moves: v.array(v.looseObject({ player: v.number() })),
});

/** A game as text. It holds the deal and the moves; the state, the log and undo all follow from those. */
export function writeSave({ table: { setup, earlier, start, moves }, bots, pace }: Solo): string {
  return JSON.stringify({ version: VERSION, setup, bots, pace, earlier, start, moves });
}

function rebuild(json: unknown): Solo {
  const { setup, bots, pace, earlier, start, moves } = v.parse(SaveSchema, json);
  const kit = KITS[setup.game];
  const state = kit.game.parseState(start);
  if (state.players.length !== setup.players || bots.length !== setup.players - 1) {
    throw new Error("The seats do not match the deal");
  }
  if (!bots.every((bot) => kit.bots.has(bot))) throw new Error("It names an unknown bot");
  const dealt = tableAt(setup, earlier as Score[], state);
  const table = moves.reduce((before, move) => makeMove(before, move.player, move), dealt);
  // The library checks the earlier scores as it adds them up, and the rules as it deals.
  snapshotFor(table, YOU);
  kit.game.deal({ players: setup.players, rules: setup.rules });
  return { table, bots, pace };
}

/** Reads what {@link writeSave} wrote, and trusts none of it. */
export function readSave(text: string): Opened {
  try {
    const json: unknown = JSON.parse(text);
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json)) {
      return { problem: "The saved game comes from a newer version of this page." };
    }
    return { solo: rebuild(json) };
  } catch (error) {
    return { problem: `The saved game is damaged (${error instanceof Error ? error.message : error}).` };
  }
}
