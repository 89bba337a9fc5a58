import {
  type Card,
  type Game,
  type Palace,
  type PalaceMove,
  type PalaceView,
  rankOf,
  select,
} from "cardshed";

/** What some cards of the viewer's can become. */
export interface Prospects {
  /** The cards that can be added. */
  readonly more: readonly Card[];
  /** Whether they can be played as they are, perhaps after a question. */
  readonly playable: boolean;
  /** The other moves that they spell: a pick-up, or with no cards also a chance card. */
  readonly others: readonly PalaceMove[];
}

/** Asks the library what these cards can become. */
export function prospectsOf(game: Game<Palace>, view: PalaceView, cards: readonly Card[]): Prospects {
  const { next, moves, question } = select(
    game,
    view,
    cards.map((card) => ({ card })),
  );
  return {
    more: next.flatMap((pick) => ("card" in pick ? pick.card : [])),
    playable: moves.some(({ type }) => type === "play") || question !== undefined,
    others: moves.filter(({ type }) => type !== "play"),
  };
}

/** These cards, with all of their rank that can go with them. */
export function withFellows(game: Game<Palace>, view: PalaceView, cards: readonly Card[]): readonly Card[] {
  const { more } = prospectsOf(game, view, cards);
  const fellow = more.find((card) => cards.every((other) => rankOf(other) === rankOf(card)));
  return fellow ? withFellows(game, view, [...cards, fellow]) : cards;
}
