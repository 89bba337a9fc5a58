import * as v from "valibot";
import { KITS } from "../../shared/games";
import { distinctNames } from "../../shared/names";
import type { Sitting } from "../../shared/sitting";
import { isNewer, readSitting, VERSION } from "../../shared/stored";
import { capitalised } from "../../shared/words";

/** The key under which the browser stores the game. */
export const SAVE = "save";

/** The seat of the person in a game alone. */
export const YOU = 0;

/** A game alone. */
export interface Solo {
  /** Tells this game from one that has replaced it. */
  readonly id: string;
  readonly sitting: Sitting;
  /** The characters in the seats after {@link YOU}. */
  readonly bots: readonly string[];
  /** Milliseconds before a bot moves. */
  readonly pace: number;
}

/** A saved game, or why it cannot be opened. */
export type Opened =
  { readonly solo: Solo; readonly problem?: never } | { readonly solo?: never; readonly problem: string };

const SaveSchema = v.object({
  id: v.optional(v.string(), ""),
  bots: v.array(v.string()),
  pace: v.pipe(v.number(), v.minValue(0)),
});

/** A game as text. */
export function writeSave({ sitting, ...rest }: Solo): string {
  return JSON.stringify({ version: VERSION, ...rest, ...sitting });
}

function rebuild(json: unknown): Solo {
  const { id, bots, pace } = v.parse(SaveSchema, json);
  const sitting = readSitting(json);
  if (bots.length !== sitting.setup.players - 1) throw new Error("The seats do not match the deal");
  if (!bots.every((bot) => KITS[sitting.setup.game].bots.has(bot)))
    throw new Error("It names an unknown bot");
  const names = distinctNames(["You", ...bots.map(capitalised)]);
  return { id, sitting: { ...sitting, names }, bots, pace };
}

/** Reads what {@link writeSave} wrote, and trusts none of it. */
export function readSave(text: string): Opened {
  try {
    const json: unknown = JSON.parse(text);
    if (isNewer(json)) return { problem: "The saved game comes from a newer version of this page." };
    return { solo: rebuild(json) };
  } catch (error) {
    return { problem: `The saved game is damaged (${error instanceof Error ? error.message : error}).` };
  }
}
