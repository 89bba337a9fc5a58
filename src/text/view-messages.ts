import { aRank, listed, numberOfCards } from "../cards/text";
import type { ViewMessages } from "../frontend/catalogue";

/** The English of `formatView`. */
export const VIEW_MESSAGES: Required<ViewMessages> = {
  stock: ({ count }) => `Stock: ${count === 0 ? "empty" : numberOfCards(count)}`,
  pile({ cards, count }, words) {
    if (count === 0) return "Pile: empty";
    return count > cards.length
      ? `Pile: … ${words.cards(cards)} (${count} cards)`
      : `Pile: ${words.cards(cards)}`;
  },
  toBeat: ({ card }, words) => `Under the see-through cards: ${words.card(card)}`,
  anticlockwise: "Play goes anticlockwise",
  mustOpen: ({ rank }) => `You must open with ${aRank(rank)}`,
  spot: ({ spot, cards }, words) => `${words.spot(spot)}: ${words.cards(cards) || "empty"}`,
  hand: ({ cards }, words) => `hand ${words.cards(cards) || "empty"}`,
  hiddenHand: ({ count, known }, words) =>
    `${numberOfCards(count)} in hand${known.length > 0 ? `, including ${words.cards(known)}` : ""}`,
  faceUp: ({ cards }, words) => `face up ${words.cards(cards)}`,
  faceDown: ({ count }) => `${count} face down`,
  penalty: ({ points }) => `king penalty ${points}`,
  out: "out",
  resigned: "resigned",
  points: ({ points }) => (Math.abs(points) === 1 ? `${points} point` : `${points} points`),
  arranging: ({ players, count }, { whom }) =>
    `Waiting for ${listed(players.map(whom), "and")} to choose ${numberOfCards(count)} to lay face up`,
  winners: ({ players }, { whom }) => `Won by ${listed(players.map(whom), "and")}`,
};
