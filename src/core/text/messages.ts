// The English that both games share. Log lines are in the past tense, so that they read well with the name "You".
import { isCard, type ViewCard } from "../../cards/card";
import { listed } from "../../cards/text";
import type { Labelled, Messages, Words } from "../api/messages";
import type { CommonEvent, CommonState, Ending, GameTypes, Transfer } from "../api/types";
import { nameInWords } from "./variant-text";

/** A game with only the common reasons and events. */
interface Common extends GameTypes {
  readonly state: CommonState & { readonly game: "any" };
  readonly event: CommonEvent;
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  out: "The game is over",
  resigned: "The game is over: it ended by resignation",
  blocked: "The game is over: it is blocked",
  stalemate: "The game is over: it is a stalemate",
};

/** Counts some cards in words, as "a card" or "3 cards". */
export function countOf(cards: readonly unknown[]): string {
  return cards.length === 1 ? "a card" : `${cards.length} cards`;
}

/** The end of a sentence that says what was found instead, if anything was. */
function but(found: string): string {
  return found && `, not ${found}`;
}

function namedOrCounted(cards: readonly ViewCard[], words: Words): string {
  return cards.every(isCard) ? words.cards(cards) : countOf(cards);
}

function describeMoved(moved: readonly Transfer[], swapped: boolean, words: Words): string {
  const { from, to } = moved[0]!;
  const cards = namedOrCounted(
    moved.map(({ card }) => card),
    words,
  );
  if (to.zone === "pile") return `${cards} went from the bottom of the pile to the top`;
  if (to.zone !== "hand") return `${cards} left the game`;
  if (from.zone !== "hand") return `${words.name(to.player)} took ${cards} in hand`;
  const [giver, taker] = [words.name(from.player), words.whom(to.player)];
  return swapped ? `${giver} and ${taker} swapped hands` : `${giver} gave ${cards} to ${taker}`;
}

/** Puts JSON into words for a variant that has no sentence for it: `{ toSeat: 2 }` becomes "to seat 2". */
export function detailInWords(detail: unknown): string {
  if (typeof detail !== "object" || detail === null) return String(detail ?? "");
  if (Array.isArray(detail)) return detail.map(detailInWords).join(" ");
  return Object.entries(detail)
    .map(([key, value]) => `${nameInWords(key)} ${detailInWords(value)}`.trim())
    .join(", ");
}

/** The end of a refusal that a variant caused. */
export function underVariant({ variant, label }: Labelled & { readonly variant?: string }): string {
  const name = label ?? (variant && nameInWords(variant));
  return name ? `under the house rule "${name}"` : "under this table's variants";
}

/** The sentences for the reasons and events of all games. */
export const COMMON_MESSAGES: Required<Messages<Common>> = {
  seat: (seat) => `Seat ${seat}`,

  "not-a-move": ({ found, extra }) =>
    extra ? `${found} is one word too many` : `A move is an object with a type and a player${but(found)}`,
  "unreadable-move": "The move could not be read",
  "unknown-move": ({ types, found }) => `A move must be one of ${types.join(", ")}${but(found)}`,
  "no-such-seat": ({ players, found }) => `player must be a seat from 0 to ${players - 1}${but(found)}`,
  "no-cards-named": ({ type }) => `Choose the cards to ${type}`,
  "not-a-card": ({ type, field, found }) => `${type} needs ${field} to be written like 7H${but(found)}`,
  "misspelt-card": ({ card, found }) => `${found} must be written ${card} in a move`,
  "not-a-card-list": ({ type, field }) =>
    `${type} needs ${field} to be a list of one or more cards such as 7H`,
  "not-a-slot": ({ found }) =>
    found ? `${found} is not the slot of a face-down card` : "Name the slot of a face-down card",
  "not-a-spot": ({ field, spots, found }) => `${field} must be one of ${spots.join(", ")}${but(found)}`,
  "not-a-choice": ({ found }) => `A choice is one short word, not ${found}`,
  "game-over": "The game is over",
  "only-watching": "A spectator cannot move",
  "not-your-seat": "That is not your seat",
  "not-your-turn": "It is not your turn",
  "not-dealt-in": "You were not dealt in: a player who joins plays from the next deal",
  "already-out": ({ player }, { name }) => `${name(player)} already left the game`,
  "not-in-hand": ({ card }, words) => `${words.card(card)} is not in your hand`,
  "choice-needed": ({ question, labels }) =>
    `${question}${/[?.!:]$/.test(question) ? "" : ":"} Choose ${listed(labels, "or")}`,
  "variant-explains": ({ variant, label = nameInWords(variant), detail }) =>
    `${label}: ${detailInWords(detail)}`,
  "nothing-to-choose": "There is nothing to choose with that move",
  "variant-veto": ({ variant, label, text }) =>
    text === null ? `${label ?? nameInWords(variant)} forbids that move` : label ? `${label}: ${text}` : text,

  drew: ({ player, cards }, words) => `${words.name(player)} drew ${namedOrCounted(cards, words)}`,
  turnBegan({ player, outOfTurn }, { name, whom }) {
    if (outOfTurn) return `${name(player)} jumped in`;
    return whom(player) === "you" ? "Your turn" : `${name(player)} to play`;
  },
  wentOut: ({ player }, { name }) => `${name(player)} went out`,
  resigned: ({ player }, { name }) => `${name(player)} resigned`,
  ended: ({ ending }) => ENDINGS[ending],
  variant(event, words) {
    const { name, label = nameInWords(name), detail, moved } = event;
    const what = moved ? describeMoved(moved, detail === "swapHands", words) : detailInWords(detail);
    return what ? `${label}: ${what}` : label;
  },
};

/** The fields that each event of all games must have. */
export const COMMON_EVENT_FIELDS: Readonly<Record<CommonEvent["type"], readonly string[]>> = {
  drew: ["player", "cards"],
  turnBegan: ["player"],
  wentOut: ["player"],
  resigned: ["player", "cards"],
  ended: ["ending"],
  variant: ["name", "detail"],
};
