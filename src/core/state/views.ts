import type { Card } from "../../cards/card";
import { NO_CARDS } from "../../cards/lists";
import { packOf } from "../../cards/pack";
import { below, type Random } from "../../cards/random";
import { shuffle } from "../../cards/shuffle";
import { fail, show } from "../../errors";
import type { GameTypes, Viewpoint } from "../api/types";
import type { CardList, Engine } from "../engine";
import { cardsNotIn } from "./consistency";
import { markHookArgument } from "./hook-argument";
import { freezeAndTrust, trust } from "./trusted";

/** A frozen row of hidden cards. */
export function backs(count: number): readonly "??"[] {
  return Object.freeze(new Array<"??">(count).fill("??"));
}

/** Whether a checked state or view is a view. */
export function isView<T extends object>(state: T): state is T & Viewpoint {
  return "viewer" in state;
}

/** What a viewer may know of a state whose parts are frozen. The view shares them. */
export function viewOf<G extends GameTypes>(
  engine: Engine<G>,
  state: G["state"],
  viewer: number | null,
  forHook = false,
): G["view"] {
  const { players, stock, ending } = state;
  const isOver = ending !== null;
  const concealed = (player: G["state"]["players"][number], seat: number): object =>
    Object.freeze(engine.conceal(player, seat === viewer));
  // Node 20 gives each frozen result of a spread a hidden class of its own, which would slow the rules down.
  const view = Object.assign({}, state, {
    players: isOver ? players : Object.freeze(players.map(concealed)),
    stock: isOver ? stock : backs(stock.length),
    viewer,
    hand: viewer === null ? NO_CARDS : players[viewer]!.hand,
  });
  return trust(forHook ? markHookArgument(view) : view);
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

/** A state with this view, with its unseen cards dealt at random. */
export function sampleOf<G extends GameTypes>(
  engine: Engine<G>,
  view: G["state"] & Viewpoint,
  random: Random,
): G["state"] {
  if (typeof random !== "function") {
    fail("invalid-options", `random must be a function such as Math.random, not ${show(random)}`);
  }
  const shuffled = shuffle(unseenIn(engine, view), (limit) => below(limit, random));
  return freezeAndTrust(fillView(engine, view, shuffled));
}
