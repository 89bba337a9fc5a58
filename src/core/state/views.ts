import type { Card, ViewCard } from "../../cards/card";
import { NO_CARDS, times } from "../../cards/lists";
import { CARD_LIMIT, packOf } from "../../cards/pack";
import { below, type Random } from "../../cards/random";
import { shuffle } from "../../cards/shuffle";
import { fail, show } from "../../errors";
import type { CommonState, GameTypes, Viewpoint } from "../api/types";
import type { CardList, Engine } from "../engine";
import { cardsNotIn } from "./consistency";
import { markHookArgument } from "./hook-argument";
import { seal, sealDeeply } from "./sealed";
import type { Writable } from "./working-copy";

/** Cached, since a search samples one view thousands of times. */
const unseenByView = /* @__PURE__ */ new WeakMap<object, readonly Card[]>();

/** By length. Freezing a new row for every view would take a large part of `viewFor`'s time. */
const rowsOfBacks: (readonly "??"[])[] = [];

/** A frozen row of face-down cards. */
export function backs(count: number): readonly "??"[] {
  const row = rowsOfBacks[count] ?? Object.freeze(times(count, () => "??" as const));
  if (count < CARD_LIMIT) rowsOfBacks[count] = row;
  return row;
}

/** Whether a checked state or view is a view. */
export function isView<T extends object>(state: T): state is T & Viewpoint {
  return "viewer" in state;
}

/** The last player concealed at each seat, for others and for itself. A move leaves most players as they were. */
const lastConcealed: (readonly [player: object, concealed: object])[] = [];

function concealed<G extends GameTypes>(
  engine: Engine<G>,
  player: G["state"]["players"][number],
  seat: number,
  own: boolean,
): G["view"]["players"][number] {
  const key = 2 * seat + Number(own);
  if (lastConcealed[key]?.[0] !== player)
    lastConcealed[key] = [player, Object.freeze(engine.conceal(player, own))];
  return lastConcealed[key]![1] as G["view"]["players"][number];
}

/** What a viewer may know of a state whose parts are frozen. The view shares them. */
export function viewOf<G extends GameTypes>(
  engine: Engine<G>,
  state: G["state"],
  viewer: number | null,
  forHook = false,
): G["view"] {
  const { players, stock, ending } = state;
  const view = engine.copy(state) as Writable<CommonState<ViewCard> & Viewpoint>;
  // The copy has piles of its own, which are not frozen.
  if ("piles" in state) Object.assign(view, { piles: state.piles });
  view.players =
    ending === null
      ? Object.freeze([...players].map((player, seat) => concealed(engine, player, seat, seat === viewer)))
      : players;
  if (ending === null) view.stock = backs(stock.length);
  view.viewer = viewer;
  view.hand = viewer === null ? NO_CARDS : players[viewer]!.hand;
  return seal(forHook ? markHookArgument(view) : view);
}

/** The cards of the pack whose place a view does not show. */
export function unseenIn<G extends GameTypes>(engine: Engine<G>, view: G["state"] & Viewpoint): Card[] {
  const known = view.players.flatMap((player, seat): CardList[] =>
    engine.known && seat !== view.viewer && view.ending === null
      ? [[`players.${seat}.known`, engine.known(player)]]
      : [],
  );
  return cardsNotIn([...engine.cardLists(view), ...known], packOf(view.rules));
}

/** A state with this view, its hidden places filled from `unseen`, which is emptied. */
export function fillView<G extends GameTypes>(
  engine: Engine<G>,
  view: G["state"] & Viewpoint,
  unseen: Card[],
): G["state"] {
  const { viewer, hand: _, ...rest } = view;
  const state = rest as unknown as G["state"];
  if (state.ending !== null) return state;
  const take = (count: number): Card[] =>
    count >= 0 && count <= unseen.length
      ? unseen.splice(unseen.length - count)
      : fail("invalid-state", "The view's hidden places do not match the cards that it leaves unseen");
  const players = state.players.map((player, seat) => engine.reveal(player, seat === viewer, take));
  return { ...state, players, stock: take(state.stock.length) };
}

/** A state with this sealed view, its unseen cards dealt at random. */
export function sampleOf<G extends GameTypes>(
  engine: Engine<G>,
  view: G["state"] & Viewpoint,
  random: Random,
): G["state"] {
  if (typeof random !== "function") {
    fail("invalid-options", `random must be a function such as Math.random, not ${show(random)}`);
  }
  const unseen = unseenByView.get(view) ?? unseenIn(engine, view);
  unseenByView.set(view, unseen);
  const shuffled = shuffle([...unseen], (limit) => below(limit, random));
  return sealDeeply(fillView(engine, view, shuffled));
}
