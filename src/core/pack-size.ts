// Whether the pack has enough cards for a table, and what to change if it has not.
import { packOf } from "../cards/pack";
import type { GameTypes } from "./api/types";
import type { Engine } from "./engine";
import { MAX_PLAYERS } from "./seats";

/** The most players that some rules can deal to, which may be too few for a game. */
export function maxPlayers<G extends GameTypes>(engine: Engine<G>, rules: G["rules"]): number {
  let players = MAX_PLAYERS;
  while (players > 0 && engine.cardsToDeal(rules, players) > packOf(rules).length) players--;
  return players;
}

/** The changes to `decks` and `handSize` that would give enough cards for so many players, if there are any. */
function changesToSeat<G extends GameTypes>(
  engine: Engine<G>,
  rules: G["rules"],
  players: number,
): [option: string, value: number][] {
  let { decks, handSize } = rules;
  while (maxPlayers(engine, { ...rules, decks, handSize }) < players) {
    if (decks < engine.maxDecks) decks++;
    else if (--handSize < 1) return [];
  }
  return Object.entries({ decks, handSize }).filter(
    ([option, value]) => value !== rules[option as "decks" | "handSize"],
  );
}

/** Why a pack is too small, and the changes to options that would fix it. */
interface Shortage {
  readonly players: number;
  readonly needed: number;
  readonly cards: number;
  readonly changes: readonly { readonly label: string; readonly value: number }[];
}

/** The {@link Shortage} of a table that has one. `labelOf` gives the words for an option. */
export function shortageOf<G extends GameTypes>(
  engine: Engine<G>,
  rules: G["rules"],
  players: number,
  labelOf: (option: string) => string,
): Shortage {
  const changes = changesToSeat(engine, rules, players).map(([option, value]) => ({
    label: labelOf(option),
    value,
  }));
  return { players, needed: engine.cardsToDeal(rules, players), cards: packOf(rules).length, changes };
}

/** The sentence that refuses too many players. `quote` goes round each option's label. */
export function shortageText({ players, needed, cards, changes }: Shortage, quote = ""): string {
  const fix = changes.map(({ label, value }) => `${quote}${label}${quote} to ${value}`).join(" and ");
  return `${players} players need ${needed} cards, but the pack has ${cards}: ${fix ? `set ${fix}` : "leave fewer ranks out"}`;
}
