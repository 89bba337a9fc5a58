import { freeze } from "immer";
import * as v from "valibot";
import type { Card } from "../cards/card";
import { packOf, takeFrom } from "../cards/pack";
import { isSeed, type Seed } from "../cards/seed";
import { shufflePack } from "../cards/shuffle";
import { fail } from "../errors";
import type { GameTypes } from "./api/types";
import type { Engine, Start } from "./engine";
import type { StateReader } from "./read-state";
import { checkSeat, MAX_PLAYERS, MIN_PLAYERS } from "./seats";
import { sealDeeply } from "./state/sealed";
import { wordsFor } from "./text/format";
import { copyJson } from "./validation/json";
import { card, fields, listOf, type Reader, reader, when, whole } from "./validation/schema";
import { requireThat } from "./validation/state-schema";
import type { Hooks } from "./variants/compose";
import { unsuited, unsuitedText } from "./variants/suits";

interface GivenOptions {
  readonly players: number;
  readonly seed: Seed | undefined;
  readonly order: readonly Card[] | undefined;
  readonly dealer: unknown;
  readonly rules: unknown;
}

const readOptions: Reader<GivenOptions> = /* @__PURE__ */ reader(() =>
  fields<GivenOptions>({
    players: whole(MIN_PLAYERS, MAX_PLAYERS),
    seed: v.optional(when<Seed>(isSeed, "a string or a number")),
    order: v.optional(listOf(card())),
    dealer: v.optional(v.unknown()),
    rules: v.optional(v.unknown(), {}),
  }),
);

/** The most players that some rules can deal to, which may be too few for a game. */
export function maxPlayers<G extends GameTypes>(engine: Engine<G>, rules: G["rules"]): number {
  let players = MAX_PLAYERS;
  while (players > 0 && engine.cardsToDeal(rules, players) > packOf(rules).length) players--;
  return players;
}

/** The changes to `decks` and `handSize` that would give enough cards for so many players; none if none would. */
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

/** Why a pack is too small, and the changes to options that would cure it. */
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
  const cure = changes.map(({ label, value }) => `${quote}${label}${quote} to ${value}`).join(" and ");
  return `${players} players need ${needed} cards, but the pack has ${cards}: ${cure ? `set ${cure}` : "leave fewer ranks out"}`;
}

function checkEnoughCards<G extends GameTypes>(engine: Engine<G>, rules: G["rules"], players: number): void {
  if (engine.cardsToDeal(rules, players) <= packOf(rules).length) return;
  fail(
    "invalid-options",
    shortageText(shortageOf(engine, rules, players, (option) => `rules.${option}`)),
    "options.players",
  );
}

function checkOrder(order: readonly Card[], pack: readonly Card[]): readonly Card[] {
  const { rest, extra } = takeFrom(pack, order);
  if (extra === undefined && rest.length === 0) return order;
  const problem = extra === undefined ? `lacks ${rest[0]}` : `has ${extra} too often`;
  return fail(
    "invalid-options",
    `options.order must be the whole pack of ${pack.length} cards, but ${problem}`,
    "options.order",
  );
}

function startOf<G extends GameTypes>(hooks: Hooks<G>, rules: G["rules"], players: number): Start<G> {
  freeze(rules, true);
  return {
    rules,
    dealer: players - 1,
    turn: 0,
    variants: hooks.names,
    variantData: hooks.data(rules, players),
    ...(hooks.settings && { variantSettings: hooks.settings }),
  };
}

/** The first state of a game. */
export function deal<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>, input: unknown): G["state"] {
  const options = readOptions(copyJson(input, "invalid-options", "options"), "invalid-options", "options");
  const { players, seed, order } = options;
  if (seed !== undefined && order !== undefined) {
    fail("invalid-options", "options.seed and options.order both fix the cards: give only one");
  }
  const rules = engine.resolveRules(options.rules);
  checkEnoughCards(engine, rules, players);
  const [misfit] = unsuited(hooks.variants, rules, players);
  if (misfit) fail("invalid-options", unsuitedText(misfit, wordsFor()), `options.${misfit.field}`);
  const start = startOf(hooks, rules, players);
  const dealer =
    options.dealer === undefined ? start.dealer : checkSeat(options.dealer, players, "options.dealer");
  const pack = order ? checkOrder(order, packOf(rules)) : shufflePack(packOf(rules), seed);
  return sealDeeply(engine.deal({ ...start, dealer, turn: (dealer + 1) % players }, players, pack, hooks));
}

/** A state in the play phase, from some of its fields. */
export function fromPosition<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  read: StateReader<G>,
  input: unknown,
): G["state"] {
  const json = copyJson(input, "invalid-options", "position");
  const state = engine.position(json, (rules, players) => startOf(hooks, rules, players));
  requireThat(state.phase === "play", "phase", 'be "play" in a position');
  return read.state(state);
}
