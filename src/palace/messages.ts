import type { Card } from "../cards/card";
import { aRank, numberOfCards, ORDINALS } from "../cards/text";
import type { LabelsOf, Messages, Words } from "../core/api/messages";
import { COMMON_MESSAGES, countOf, underVariant } from "../core/text/messages";
import type { Palace } from "./types";

function misfit(cards: readonly Card[], top: Card, words: Words): string {
  return `${words.cards(cards)} ${cards.length > 1 ? "do" : "does"} not fit on ${words.card(top)}`;
}

/** The English of every refusal and event in Palace. */
export const MESSAGES: Required<Messages<Palace>> = /* @__PURE__ */ Object.assign({}, COMMON_MESSAGES, {
  "wrong-face-up-count": ({ wanted, named }) => `Name ${numberOfCards(wanted)} to lie face up, not ${named}`,
  "no-such-slot": "There is no such face-down card",
  "too-late-to-arrange": "Play has begun: it is too late to arrange",
  "still-arranging": "Play begins once everyone has arranged their cards",
  "already-arranged": "Those cards have already been arranged",
  "named-too-often": ({ card }, words) => `${words.card(card)} is named too often`,
  "not-yours-to-arrange": ({ card }, words) =>
    `${words.card(card)} is not in your hand or among your face-up cards`,
  "hand-goes-first": ({ card }, words) => `${words.card(card)} is not in your hand, which goes first`,
  "not-face-up": ({ card }, words) => `${words.card(card)} is not a face-up card of yours`,
  "only-face-down-left": "You have only face-down cards: flip one",
  "face-down-go-last": "Face-down cards wait until your hand and face-up cards are gone",
  "slot-empty": "That face-down card has already gone",
  "mixed-ranks": ({ cards, otherPlays }, words) =>
    `${words.cards(cards)} are not all of one rank${otherPlays ? ", and no house rule lets them go on this pile" : ""}`,
  "too-low"({ cards, toBeat, shown, strictly }, words) {
    const isHighest = toBeat[0] === "X" || (strictly && toBeat[0] === "A");
    const wanted = strictly ? `higher than ${aRank(toBeat)}` : `${aRank(toBeat)} or higher`;
    return `${misfit(cards, shown ?? toBeat, words)}: ${isHighest ? "no ordinary card is higher" : `play ${wanted}`}`;
  },
  "lower-wanted"({ cards, toBeat, blocked, shown, strictly }, words) {
    const problem = misfit(cards, shown ?? toBeat, words);
    if (strictly && toBeat[0] === "2") return `${problem}: no card is lower`;
    const wanted = strictly ? `lower than ${aRank(toBeat)}` : `${aRank(toBeat)} or lower`;
    const except = blocked.map(aRank).join(" or ");
    return `${problem}: play ${wanted}${except && `, and not ${except}`}`;
  },
  "pile-refuses": (reason, words) => `${misfit(reason.cards, reason.top, words)} ${underVariant(reason)}`,
  "must-open-lowest": ({ rank }) => `Open the game with your lowest rank: play ${aRank(rank)}`,
  "no-pile": "There is no pile to pick up",
  "must-flip": "Flip a face-down card: you may not pick up the pile",
  "card-fits": "You have a card that fits: you may not pick up the pile",
  "no-card-comes-along": "No card comes along with the pile now",
  "name-face-up-card": "Name a face-up card to take too",
  "no-chance-card": "This table does not play the chance card",
  "stock-empty": "The stock is empty",

  arranged: ({ player, faceUp }, { name, cards }) => `${name(player)} laid ${cards(faceUp)} face up`,
  turnedUp: ({ card }, words) => `${words.card(card)} was turned up to start the pile`,
  played: ({ player, cards, from }, words) =>
    `${words.name(player)} played ${words.cards(cards)}${from === "faceUp" ? " from the table" : ""}`,
  flipped: ({ player, card, from, fits }, words) =>
    `${words.name(player)} flipped ${words.card(card)} ${from === "stock" ? "off the stock" : "blind"}, and it ${fits ? "fitted" : "did not fit"}`,
  pickedUp: ({ player, cards }, { name }) => `${name(player)} picked up ${countOf(cards)}`,
  burned: ({ player, cards, cause }, { name }) =>
    `${name(player)} burned ${countOf(cards)}${cause === "four" ? " with a set of one rank" : ""}`,
  skipped: ({ player }, { name }) => `${name(player)} got skipped`,
  reversed: ({ direction }) => `Play turned ${direction === 1 ? "clockwise" : "anticlockwise"}`,
} satisfies Messages<Palace>);

/** The English label of each move. */
export const MOVE_LABELS: LabelsOf<Palace> = {
  arrange: ({ faceUp }, { cards }) => `Lay ${cards(faceUp)} face up`,
  play: (move, { cards }) => `Play ${cards(move.cards)}`,
  // It counts slots in words, so that it is not mistaken for the notation, which counts them from 0.
  flip: ({ slot }) => `Flip the ${ORDINALS[slot]} face-down card`,
  flipStock: "Flip the top of the stock",
  pickUp: ({ card }, words) => (card ? `Pick up the pile with ${words.card(card)}` : "Pick up the pile"),
};
