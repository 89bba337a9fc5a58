import type { Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { aRank, rankName } from "../cards/text";
import type { PalaceEffect, PalaceOptions, PalaceRules } from "./options";
import type { Palace } from "./types";

/** Each option's label and description, for players. */
export const OPTION_TEXT: Readonly<
  Record<keyof PalaceOptions, readonly [label: string, description: string]>
> = {
  pickUpAnyTime: ["Pick up at any time", "A player may pick up the pile even if they could play."],
  sevenForcesLower: ["A 7 forces lower", "Only a 7 or lower goes on a 7."],
  specials: ["Special cards", "What each rank does when it is played."],
  blockedByLower: ["Never on a lower card", "Ranks that never go on a card that forces lower, even if wild."],
  fourBurns: ["A set burns", "Enough cards of one rank on top of the pile burn it."],
  setup: [
    "Face-up cards",
    "Players swap them with their hand, choose them from a larger hand, or keep the deal.",
  ],
  starter: ["Who starts", "The lowest card in hand, the first low card dealt, or the dealer's left."],
  opening: ["First play", "Any cards, the starter's lowest rank, or a play on a turned-up card."],
  takeFaceUp: ["Take a face-up card too", "A player on face-up cards takes one of them along with the pile."],
  chanceCard: ["Chance card", "A player may try the top card of the stock in place of a play."],
  playOn: ["Play on for a loser", "The game goes on until only one player holds cards."],
  handSize: ["Cards in hand", "How many cards each player is dealt into their hand."],
  tableSize: ["Table cards", "How many cards each player has face up, and as many face down."],
  decks: ["Decks", "How many decks are shuffled together."],
  jokers: ["Jokers", "How many jokers each deck has."],
  stalemateAfter: ["Stalemate after", "How many moves in a row without progress end the game."],
  burnCount: ["Cards that burn", "How many cards of one rank burn the pile."],
  burnThroughTransparent: [
    "Burn through see-through cards",
    "See-through cards do not break a set of another rank.",
  ],
  jumpIn: ["Jumping in", "Anyone may play out of turn to complete a set that burns the pile."],
  joinFaceUp: ["Join face-up cards", "The last cards of a hand may take face-up cards of their rank along."],
  starterSkipsWild: [
    "Wild cards do not start",
    "Wild cards count as the highest when it is decided who starts.",
  ],
  drawTo: ["Draw up to", "How many cards a hand is refilled to, if not as many as were dealt."],
  withoutRanks: ["Ranks left out", "Ranks that are taken out of the pack."],
};

/** A line on each preset. */
export const PRESET_TEXT: Readonly<Record<Palace["preset"], string>> = {
  pagat: "The rules on pagat.com: pick up at any time, and play on until only the loser holds cards.",
  backpacker:
    "Common house rules: 3s are see-through, 7s force lower, 8s skip, and play goes on for a loser.",
};

const EFFECT_TEXT: Readonly<Record<PalaceEffect, string>> = {
  wild: "goes on anything",
  reset: "lets anything go on it",
  burn: "burns the pile",
  lower: "must be followed by the same rank or lower",
  transparent: "is see-through, so the card below is the one to beat",
  skip: "skips the next player",
  reverse: "reverses the direction of play",
  again: "lets its player go again",
};

const SETUP_TEXT: Readonly<Record<PalaceRules["setup"], string | false>> = {
  swap: "Before play you may swap cards between your hand and your face-up cards: lay your best ones face up.",
  choose: "Before play you choose which cards of your hand to lay face up: lay your best ones.",
  none: false,
};

const STARTER_TEXT: Readonly<Record<PalaceRules["starter"], string>> = {
  lowestInHand: "Whoever holds the lowest card, from the 3 up, starts",
  firstDealt: "Whoever was first dealt the lowest card, from the 3 up, starts",
  dealerLeft: "The player on the dealer's left starts",
};

const OPENING_TEXT: Readonly<Record<PalaceRules["opening"], string>> = {
  any: "",
  lowest: ", and must play their lowest rank",
  turnUp: ", on a card turned up from the stock",
};

function listed(items: readonly string[], last: string): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join();
}

function specialSentences({
  specials,
  jokers,
  withoutRanks,
  blockedByLower,
}: Required<PalaceRules>): string[] {
  const isInPack = (rank: Rank): boolean => (rank === "X" ? jokers > 0 : !withoutRanks.includes(rank));
  const special = ALL_RANKS.filter((rank) => isInPack(rank) && specials[rank].length > 0);
  const blocked = blockedByLower.filter(isInPack).map(aRank);
  return special.map((rank) => {
    const effects = listed(
      specials[rank].map((effect) => EFFECT_TEXT[effect]),
      "and",
    );
    const barred =
      specials[rank].includes("lower") && blocked.length > 0 ? `, and never by ${listed(blocked, "or")}` : "";
    return `A${aRank(rank).slice(1)} ${effects}${barred}.`;
  });
}

/** Some rules in plain sentences. */
export function sentencesFor(rules: Required<PalaceRules>): string[] {
  const pickUp = rules.pickUpAnyTime ? "If you cannot play, or choose not to" : "If nothing fits";
  const sentences = [
    rules.playOn
      ? "Get rid of all your cards. Play goes on until only one player holds any, and that player loses."
      : "Be the first to get rid of all your cards.",
    rules.withoutRanks.length > 0 &&
      `The pack has no ${listed(
        rules.withoutRanks.map((rank) => `${rankName(rank)}s`),
        "or",
      )}.`,
    SETUP_TEXT[rules.setup],
    `${STARTER_TEXT[rules.starter]}${OPENING_TEXT[rules.opening]}.`,
    rules.starterSkipsWild && "Wild cards count as the highest for starting.",
    "On your turn play one card, or a set of one rank, as high as the top card or higher. Aces are high.",
    `${pickUp}, pick up the pile${rules.takeFaceUp ? ", with one of your face-up cards if you are playing from them" : ""}.`,
    rules.chanceCard &&
      "You may try the top card of the stock instead, and pick up the pile if it does not fit.",
    `While the stock lasts, you draw back up to ${rules.drawTo ?? rules.handSize} after a play.`,
    "When your hand is gone, play your face-up cards, and then flip your face-down cards one at a time.",
    rules.joinFaceUp &&
      "Once the stock is empty, your last cards in hand may take face-up cards of their rank along.",
    ...specialSentences(rules),
    rules.fourBurns &&
      `${rules.burnCount} cards of one rank on top of the pile burn it${rules.burnThroughTransparent ? ", even with see-through cards between them" : ""}.`,
    rules.fourBurns &&
      rules.jumpIn &&
      "Anyone who can complete such a set on the pile may jump in out of turn.",
    "A burned pile leaves the game, and whoever burned it plays again.",
    rules.stalemateAfter !== null &&
      `After ${rules.stalemateAfter} moves without progress, the fewest cards win.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}
