import { freeze } from "immer";
import * as v from "valibot";
import type { Card } from "../cards/card";
import { packOf, takeFrom } from "../cards/pack";
import { isSeed, type Seed } from "../cards/seed";
import { shufflePack } from "../cards/shuffle";
import { fail, failAt } from "../errors";
import type { GameTypes } from "./api/types";
import type { Engine, Start } from "./engine";
import { shortageOf, shortageText } from "./pack-size";
import { checkSeat, fromDealersLeft, MAX_PLAYERS, MIN_PLAYERS } from "./seats";
import { freezeAndTrust } from "./state/trusted";
import { wordsFor } from "./text/format";
import { copyJson } from "./validation/json";
import { card, fields, listOf, type Reader, reader, when, whole } from "./validation/schema";
import { requireThat } from "./validation/state-schema";
import { setData } from "./variants/data";
import type { Hooks } from "./variants/hooks";
import { unsuited, unsuitedText } from "./variants/suits";

interface GivenOptions {
  readonly players: number;
  readonly seed: Seed | undefined;
  readonly order: readonly Card[] | undefined;
  readonly emptySeats: readonly number[] | undefined;
  readonly dealer: unknown;
  readonly rules: unknown;
}

const readOptions: Reader<GivenOptions> = /* @__PURE__ */ reader(() =>
  fields<GivenOptions>({
    players: whole(MIN_PLAYERS, MAX_PLAYERS),
    seed: v.optional(when<Seed>(isSeed, "a string or a number")),
    order: v.optional(listOf(card())),
    emptySeats: v.optional(listOf(whole(0))),
    dealer: v.optional(v.unknown()),
    rules: v.optional(v.unknown(), {}),
  }),
);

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

function startOf<G extends GameTypes>(
  hooks: Hooks<G>,
  rules: G["rules"],
  players: number,
  emptySeats: readonly number[] = [],
  dealer = players - 1,
): Start<G> {
  const table = freeze({ players, rules, emptySeats }, true);
  const start: Start<G> = {
    rules,
    dealer,
    turn: fromDealersLeft(dealer, players, emptySeats)[0] ?? 0,
    variants: hooks.names,
    variantData: freeze({}),
    ...(hooks.settings && { variantSettings: hooks.settings }),
    ...(emptySeats.length > 0 && { emptySeats }),
  };
  for (const variant of hooks.data) setData(start, variant, variant.data(table));
  return start;
}

/** Checks the `emptySeats` of some options, and returns them in order. */
export function readEmptySeats(given: readonly number[] = [], players: number): number[] {
  const seats = new Set(given.map((seat, i) => checkSeat(seat, players, `options.emptySeats.${i}`)));
  if (players - seats.size < MIN_PLAYERS)
    failAt("invalid-options", "options.emptySeats", `must leave at least ${MIN_PLAYERS} seats taken`);
  return [...seats].sort((one, other) => one - other);
}

/** The first state of a game. */
export function deal<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>, input: unknown): G["state"] {
  const options = readOptions(copyJson(input, "invalid-options", "options"), "invalid-options", "options");
  const { players, seed, order, dealer = players - 1 } = options;
  if (seed !== undefined && order !== undefined)
    fail("invalid-options", "options.seed and options.order both fix the cards: give only one");
  const rules = engine.resolveRules(options.rules);
  const emptySeats = readEmptySeats(options.emptySeats, players);
  checkEnoughCards(engine, rules, players - emptySeats.length);
  const [misfit] = unsuited(hooks.variants, rules, players - emptySeats.length);
  if (misfit) fail("invalid-options", unsuitedText(misfit, wordsFor()), `options.${misfit.field}`);
  const start = startOf(hooks, rules, players, emptySeats, checkSeat(dealer, players, "options.dealer"));
  const pack = order ? checkOrder(order, packOf(rules)) : shufflePack(packOf(rules), seed);
  return freezeAndTrust(engine.deal(start, players, pack, { engine, hooks, revealed: false }));
}

/** A state in the play phase, made from some of its fields. Its consistency has yet to be checked. */
export function fromPosition<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  input: unknown,
): G["state"] {
  const json = copyJson(input, "invalid-options", "position");
  const state = engine.position(json, (rules, players, emptySeats) =>
    startOf(hooks, rules, players, emptySeats),
  );
  requireThat(state.phase === "play", "phase", 'be "play" in a position');
  return state;
}
