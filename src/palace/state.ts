import * as v from "valibot";
import { times } from "../cards/lists";
import { packOf } from "../cards/pack";
import type { CardList, Engine } from "../core/engine";
import { isAbsent } from "../core/seats";
import { cardsNotIn } from "../core/state/consistency";
import { withOptionalFields } from "../core/state/working-copy";
import {
  type Entries,
  fields,
  flag,
  listOf,
  oneOf,
  type Reader,
  reader,
  seatsOf,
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
import type { Palace, PalacePlayer, PalaceState } from "./types";
import { cardCount } from "./zones";

function playerEntries(shape: Shape): Entries<PalacePlayer> {
  return {
    hand: listOf(hideableCard(shape)),
    faceUp: listOf(v.nullable(openCard(shape))),
    faceDown: listOf(v.nullable(hideableCard(shape))),
    arranged: flag(),
    known: listOf(openCard(shape)),
  };
}

function entries(shape: Shape): Entries<PalaceState> {
  return {
    ...headEntries("palace"),
    rules: rulesSchema(),
    phase: oneOf(["arrange", "play", "over"]),
    ending: v.nullable(oneOf(["out", "resigned", "stalemate"])),
    players: seatsOf(fields(playerEntries(shape))),
    direction: oneOf([1, -1]),
    pile: listOf(openCard(shape)),
    burned: listOf(openCard(shape)),
    out: listOf(whole(0)),
    opened: flag(),
    movesSinceProgress: whole(0),
    ...commonEntries(shape),
  };
}

/** Readers of the shape of a state and of a view. */
export const shapes: Engine<Palace>["shapes"] = {
  state: /* @__PURE__ */ reader(() => fields(entries("state"))),
  view: /* @__PURE__ */ reader(() => fields(entries("view"))),
};

const readPosition: Reader<GivenPosition<PalaceState>> = /* @__PURE__ */ reader(() =>
  positionSchema(entries("position"), playerEntries("position")),
);

/** Everywhere that cards lie. */
export function cardLists(state: PalaceState): CardList[] {
  const own = state.players.flatMap((player, seat) =>
    (["hand", "faceUp", "faceDown"] as const).map(
      (field): CardList => [`players.${seat}.${field}`, player[field]],
    ),
  );
  return [...own, ["pile", state.pile], ["burned", state.burned], ["stock", state.stock]];
}

/** The state that a position describes. */
export const position: Engine<Palace>["position"] = (json, startOf) => {
  const { rules: options = {}, players: seats, ...given } = readPosition(json, "invalid-options", "position");
  const rules = resolveRules(options);
  const padded = (slots: PalacePlayer["faceUp"] = []): PalacePlayer["faceUp"] =>
    times(Math.max(slots.length, rules.tableSize), (slot) => slots[slot] ?? null);
  const players = seats.map(
    (seat): PalacePlayer => ({
      hand: [],
      arranged: true,
      known: [],
      ...seat,
      faceUp: padded(seat.faceUp),
      faceDown: padded(seat.faceDown),
    }),
  );
  const out = players.flatMap((player, seat) =>
    cardCount(player) === 0 && !isAbsent(given, seat) ? [seat] : [],
  );
  const start = newState(startOf(rules, players.length, given.emptySeats), players, []);
  const state: PalaceState = { ...start, phase: "play", opened: true, out, ...given };
  return { ...state, burned: [...state.burned, ...cardsNotIn(cardLists(state), packOf(rules))] };
};

/** A working copy. The fields are written out because a spread of a frozen state would make `applyMove` far slower. */
export function copy(state: PalaceState): PalaceState {
  const always: PalaceState = {
    format: 1,
    game: "palace",
    rules: state.rules,
    phase: state.phase,
    ending: state.ending,
    players: [...state.players].map((player) => ({
      hand: player.hand,
      faceUp: player.faceUp,
      faceDown: player.faceDown,
      arranged: player.arranged,
      known: player.known,
    })),
    direction: state.direction,
    pile: state.pile,
    burned: state.burned,
    out: state.out,
    opened: state.opened,
    movesSinceProgress: state.movesSinceProgress,
    dealer: state.dealer,
    turn: state.turn,
    stock: state.stock,
    variants: state.variants,
    variantData: state.variantData,
  };
  return withOptionalFields(always, state);
}
