import { type Card, isCard } from "../../cards/card";
import { packOf, takeFrom } from "../../cards/pack";
import { fail, shorten } from "../../errors";
import type { GameTypes } from "../api/types";
import type { CardList, Engine } from "../engine";
import { requireThat } from "../validation/state-schema";

/** The cards that can be seen in some places. */
function cardsIn(cardLists: readonly CardList[]): Card[] {
  const cards: Card[] = [];
  for (const [, list] of cardLists) for (const entry of list) if (isCard(entry)) cards.push(entry);
  return cards;
}

/** The cards of the pack that are in none of the places. Too many copies of one is `invalid-state`. */
export function cardsNotIn(cardLists: readonly CardList[], pack: readonly Card[]): Card[] {
  const { rest, extra } = takeFrom(pack, cardsIn(cardLists));
  if (extra === undefined) return rest;
  const where = cardLists.filter(([, cards]) => cards.includes(extra)).map(([field]) => `state.${field}`);
  const copies = pack.filter((card) => card === extra).length;
  return fail("invalid-state", `Too many of ${extra} in ${where.join(" and ")}: the pack has ${copies}`);
}

/** Throws `invalid-state` unless the fields of a well-shaped state agree with each other and with the pack. */
export function checkConsistency<G extends GameTypes>(engine: Engine<G>, state: G["state"]): void {
  const seats = state.players.length;
  for (const field of ["dealer", "turn"] as const) {
    requireThat(state[field] < seats, field, `be a seat from 0 to ${seats - 1}`);
  }
  const over = state.phase === "over";
  requireThat(over === (state.ending !== null), "ending", 'be set when phase is "over", and only then');
  for (const name of Object.keys(state.variantData)) {
    requireThat(
      state.variants.includes(name),
      `variantData.${shorten(name)}`,
      "belong to one of state.variants",
    );
  }
  const counts = engine.cardCounts(state);
  const absent: number[] = [];
  const lists = { emptySeats: state.emptySeats, resigned: state.resigned?.map(({ player }) => player) };
  for (const [field, list = []] of Object.entries(lists)) {
    for (const seat of list) {
      requireThat(
        counts[seat] === 0 && !absent.includes(seat),
        field,
        "list only seats without cards, each once",
      );
      absent.push(seat);
    }
    requireThat(
      seats - absent.length >= (field === "resigned" ? 1 : 2),
      field,
      "leave enough seats in the game",
    );
  }
  requireThat(
    over || !absent.includes(state.turn),
    "turn",
    "be on a seat that is neither empty nor resigned",
  );
  requireThat(
    state.ending !== "resigned" || !!state.resigned?.length,
    "resigned",
    "list a seat at this ending",
  );
  const missing = cardsNotIn(engine.cardLists(state), packOf(state.rules));
  if (missing.length > 0) {
    fail("invalid-state", `The state must hold the whole pack, but lacks ${missing.slice(0, 10).join(" ")}`);
  }
  engine.checkConsistency(state);
}
