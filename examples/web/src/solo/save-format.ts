import type { Setup } from "cardshed/table";
import * as v from "valibot";
import { charactersOf } from "../../shared/games";
import { botName } from "../../shared/names";
import { randomHex } from "../../shared/protocol";
import { openSitting, type Sitting } from "../../shared/sitting";
import { readSitting, VERSION, versionOf } from "../../shared/stored";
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

/** Deals a game against these characters. */
export function newSolo(setup: Setup, bots: readonly string[], pace: number): Solo {
  const names = bots.reduce((taken) => [...taken, botName(taken)], ["You"]);
  return { id: randomHex(9), sitting: openSitting(setup, names), bots, pace };
}

/** A game as text. */
export function writeSave({ sitting, ...rest }: Solo): string {
  return JSON.stringify({ version: VERSION, ...rest, ...sitting });
}

/** Before version 3, a save's bots were named after their characters each time that it was opened. */
function withOldNames(sitting: Sitting, bots: readonly string[]): Sitting {
  const numbered = bots.map((bot, i) => {
    const before = bots.slice(0, i).filter((other) => other === bot).length;
    return capitalised(before > 0 ? `${bot} ${before + 1}` : bot);
  });
  const names = ["You", ...numbered];
  return { ...sitting, names, playedBy: sitting.playedBy.map(() => names) };
}

/** Reads what {@link writeSave} wrote, and trusts none of it. The details of any damage go to the console. */
export function readSave(text: string): Opened {
  try {
    const json: unknown = JSON.parse(text);
    if (versionOf(json) > VERSION)
      return { problem: "The saved game comes from a newer version of this page." };
    const { id, bots, pace } = v.parse(SaveSchema, json);
    const sitting = readSitting(json);
    if (bots.length !== sitting.names.length - 1) throw new Error("The seats do not match the deal");
    if (!bots.every((bot) => charactersOf(sitting.setup.game).has(bot)))
      throw new Error("It names an unknown bot");
    return { solo: { id, sitting: versionOf(json) < 3 ? withOldNames(sitting, bots) : sitting, bots, pace } };
  } catch (error) {
    console.warn(`The saved game cannot be opened: ${error}`);
    return { problem: "The saved game is damaged." };
  }
}
