import { gameById } from "cardshed";
import { checkSetup, type SetupCheck, type SetupInput } from "cardshed/table";
import { describeVariants } from "cardshed/variants";
import type { Print } from "./terminal";

/** The title of each game, by its id. */
export const TITLES = { palace: "Palace", "kings-corner": "Kings Corner" } as const;

/** The id of a game. */
export type GameId = keyof typeof TITLES;

/** The ids of both games. */
export const GAME_IDS = Object.keys(TITLES) as GameId[];

/** A setup that can be played, together with its game. */
export type Playable = Extract<SetupCheck, { ok: true }>;

/** What `--variants` asks for, for both games at once. */
export type Chosen = Readonly<Record<string, unknown>>;

/** What the flags ask for. */
export interface Start {
  readonly seed?: string | undefined;
  readonly chosen: Chosen;
  /** The setup from `--setup`. */
  readonly given?: Playable | undefined;
}

/** Settings that cannot be played. The message is one line. */
export class BadSetup extends Error {}

/** The setup that a check accepted. Otherwise it throws the first fault. */
export function playable(check: SetupCheck): Playable {
  if (!check.ok) throw new BadSetup(check.issues[0]!.message);
  return check;
}

/** Those of the chosen variants that belong to one game. */
export function variantsOf(id: GameId, chosen: Chosen): Chosen {
  const own = describeVariants(gameById(id)).filter(({ name }) => name in chosen);
  return Object.fromEntries(own.map(({ name }) => [name, chosen[name]]));
}

/** Checks a setup. No preset has jokers, so two are added if a variant needs them. */
export function checkWithJokers(setup: SetupInput, print: Print): SetupCheck {
  const plain = checkSetup(setup);
  if (plain.ok || setup.game !== "palace" || plain.issues.every(({ path }) => path !== "rules")) return plain;
  const check = checkSetup({ ...setup, rules: { ...setup.rules, jokers: 2 } });
  if (check.ok) print("Two jokers are added to the pack, for the variants.");
  return check;
}
