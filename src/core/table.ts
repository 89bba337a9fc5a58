import type { Card } from "../cards/card";
import { firstOf, joined } from "../cards/lists";
import type { Run } from "./engine";
import type { CommonState, Ending, GameTypes } from "./types";

/** An object whose own fields can be assigned. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A working copy of a state, which the rules change. Its fields and its players' fields can be assigned, but
 * a list is only ever replaced, never changed: so copies can share lists, and a change shows by identity.
 */
export type Table<S extends CommonState> = Writable<Omit<S, "players">> & {
  readonly players: readonly Writable<S["players"][number]>[];
};

/** Takes up to `count` cards off the stock, top card first. */
export function takeFromStock<G extends GameTypes>(
  table: Table<CommonState>,
  count: number,
  run: Run<G>,
): Card[] {
  const stock = table.stock;
  const cards: Card[] = [];
  while (cards.length < count && cards.length < stock.length)
    cards.push(stock[stock.length - 1 - cards.length]!);
  if (cards.length > 0) {
    table.stock = firstOf(stock, stock.length - cards.length);
    run.revealed = true;
  }
  return cards;
}

/** Moves up to `count` cards from the stock into a hand, and says whether there were any. */
export function drawCards<G extends GameTypes>(
  table: Table<CommonState>,
  seat: number,
  count: number,
  run: Run<G>,
): boolean {
  const cards = takeFromStock(table, count, run);
  if (cards.length === 0) return false;
  const player = table.players[seat]!;
  player.hand = joined(player.hand, cards);
  run.events?.push({ type: "drew", player: seat, cards });
  return true;
}

/** Gives a seat the turn. */
export function beginTurn<G extends GameTypes>(table: Table<CommonState>, seat: number, run: Run<G>): void {
  table.turn = seat;
  run.events?.push({ type: "turnBegan", player: seat });
}

/** Ends the game. */
export function endGame<G extends GameTypes>(table: Table<CommonState>, ending: Ending, run: Run<G>): void {
  table.phase = "over";
  table.ending = ending;
  // Views hide nothing from here on.
  run.revealed = true;
  run.events?.push({ type: "ended", ending });
}

/** What a move is performed with. The deal has neither hooks nor events. */
export function runOf<G extends GameTypes>(
  rules: G["rules"],
  hooks?: Pick<Run<G>, "fits" | "afterMove">,
  events?: Run<G>["events"],
): Run<G> {
  return { rules, fits: hooks?.fits, afterMove: hooks?.afterMove, events, revealed: false };
}
