import * as v from "valibot";
import { packOf } from "../cards/pack";
import { SPOTS } from "../cards/spots";
import type { CardList, Engine } from "../core/engine";
import { cardsNotIn } from "../core/state/consistency";
import { withOptionalFields } from "../core/state/working-copy";
import {
  type Entries,
  eachOf,
  fields,
  flag,
  listOf,
  oneOf,
  type Reader,
  reader,
  type Schema,
  seatsOf,
  someFields,
  when,
  whole,
} from "../core/validation/schema";
import {
  commonEntries,
  type GivenPosition,
  headEntries,
  hideableCard,
  openCard,
  positionSchema,
  type Shape,
} from "../core/validation/state-schema";
import { newState } from "./deal";
import { resolveRules, rulesSchema } from "./options";
import type { KingsCorner, KingsCornerPlayer, KingsCornerState } from "./types";

function playerEntries(shape: Shape): Entries<KingsCornerPlayer> {
  // A sum of penalties may be larger than a safe integer, which is the most that the option can be.
  const penalty = when<number>(
    (value) => Number.isInteger(value) && (value as number) >= 0,
    "a whole number, 0 or more",
  );
  return {
    hand: listOf(hideableCard(shape)),
    lateKings: listOf(openCard(shape)),
    penalty: shape === "view" ? (v.nullable(penalty) as Schema<number>) : penalty,
  };
}

function entries(shape: Shape): Entries<KingsCornerState> {
  return {
    ...headEntries("kings-corner"),
    rules: rulesSchema(),
    phase: oneOf(["play", "over"]),
    ending: v.nullable(oneOf(["out", "resigned", "blocked"])),
    players: seatsOf(fields(playerEntries(shape))),
    piles: fields(eachOf(SPOTS, listOf(openCard(shape)))),
    discarded: listOf(openCard(shape)),
    idleTurns: whole(0),
    acted: flag(),
    ...commonEntries(shape),
  };
}

/** Readers of the shape of a state and of a view. */
export const shapes: Engine<KingsCorner>["shapes"] = {
  state: /* @__PURE__ */ reader(() => fields(entries("state"))),
  view: /* @__PURE__ */ reader(() => fields(entries("view"))),
};

type SomePiles = Omit<KingsCornerState, "piles"> & { readonly piles: Partial<KingsCornerState["piles"]> };

const readPosition: Reader<GivenPosition<SomePiles>> = /* @__PURE__ */ reader(() =>
  positionSchema<SomePiles>(
    { ...entries("position"), piles: someFields(eachOf(SPOTS, listOf(openCard("position")))) },
    playerEntries("position"),
  ),
);

/** Everywhere that cards lie. */
export function cardLists(state: KingsCornerState): CardList[] {
  return [
    ...state.players.map(({ hand }, seat): CardList => [`players.${seat}.hand`, hand]),
    ...SPOTS.map((spot): CardList => [`piles.${spot}`, state.piles[spot]]),
    ["discarded", state.discarded],
    ["stock", state.stock],
  ];
}

/** The state that a position describes. */
export const position: Engine<KingsCorner>["position"] = (json, startOf) => {
  const { rules: options = {}, players, piles, ...given } = readPosition(json, "invalid-options", "position");
  const rules = resolveRules(options);
  const start = newState(startOf(rules, players.length, given.emptySeats), players, []);
  const state: KingsCornerState = { ...start, ...given, piles: { ...start.piles, ...piles } };
  return { ...state, discarded: [...state.discarded, ...cardsNotIn(cardLists(state), packOf(rules))] };
};

/** A working copy. The fields are written out because a spread of a frozen state would make `applyMove` far slower. */
export function copy(state: KingsCornerState): KingsCornerState {
  const { N, E, S, W, NE, SE, SW, NW } = state.piles;
  const always: KingsCornerState = {
    format: 1,
    game: "kings-corner",
    rules: state.rules,
    phase: state.phase,
    ending: state.ending,
    players: [...state.players].map(({ hand, lateKings, penalty }) => ({
      hand,
      lateKings,
      penalty,
    })),
    piles: { N, E, S, W, NE, SE, SW, NW },
    discarded: state.discarded,
    idleTurns: state.idleTurns,
    acted: state.acted,
    dealer: state.dealer,
    turn: state.turn,
    stock: state.stock,
    variants: state.variants,
    variantData: state.variantData,
  };
  return withOptionalFields(always, state);
}
