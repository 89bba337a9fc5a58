import type { Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { isInPack } from "../cards/pack";
import { aRank, listed, rankName } from "../cards/text";
import type { Sentence } from "../core/text/format";
import { startingOrder } from "./opening";
import type { PalaceEffect, PalaceRules } from "./options";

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

const SETUP_TEXT: Readonly<Record<PalaceRules["setup"], string>> = {
  swap: "Before play you may swap cards between your hand and your face-up cards: lay your best ones face up.",
  choose: "Before play you choose which cards of your hand to lay face up: lay your best ones.",
  none: "",
};

const OPENING_TEXT: Readonly<Record<PalaceRules["opening"], string>> = {
  any: "",
  lowest: ", and must play their lowest rank",
  turnUp: ", on a card turned up from the stock",
};

const OPENING_SENTENCES: Readonly<Record<PalaceRules["opening"], string>> = {
  any: "",
  lowest: "Whoever starts must play their lowest rank.",
  turnUp: "The first play goes on a card turned up from the stock.",
};

function starterSentence(rules: PalaceRules, ranks: readonly Rank[]): Sentence {
  const [lowest = "3"] = [...ranks].sort(
    (one, other) => startingOrder(one, rules) - startingOrder(other, rules),
  );
  const starter = {
    lowestInHand: `Whoever holds the lowest card, from the ${rankName(lowest)} up, starts`,
    firstDealt: `Whoever was first dealt the lowest card, from the ${rankName(lowest)} up, starts`,
    dealerLeft: "The player on the dealer's left starts",
    dealerRight: "The player on the dealer's right starts",
  }[rules.starter];
  return ["starter", `${starter}${OPENING_TEXT[rules.opening]}.`, { lowest }];
}

/** One sentence says what a play is and what fits. If a variant replaces one half of it, the other stands alone. */
function playSentences(replaced: readonly string[]): Sentence[] {
  if (!replaced.includes("sets") && !replaced.includes("fit")) {
    return [
      [
        "play",
        "On your turn play one card, or a set of one rank, as high as the top card or higher. Aces are high.",
      ],
    ];
  }
  return [
    ["sets", "On your turn play one card, or a set of one rank."],
    ["fit", "A card must be as high as the top card, or higher. Aces are high."],
  ];
}

/** The rules without the effects and options that variants have replaced. */
function asPlayed(rules: PalaceRules, replaced: readonly string[]): PalaceRules {
  const specials = ALL_RANKS.map((rank) => [
    rank,
    rules.specials[rank].filter((effect) => !replaced.includes(`specials.${rank}.${effect}`)),
  ]);
  const takeFaceUp = rules.takeFaceUp && !replaced.includes("takeFaceUp");
  return { ...rules, specials: Object.fromEntries(specials), takeFaceUp };
}

function specialSentence(rank: Rank, rules: PalaceRules): Sentence {
  const effects = rules.specials[rank];
  const blocked = effects.includes("lower")
    ? rules.blockedByLower.filter((other) => isInPack(other, rules))
    : [];
  const barred = blocked.length > 0 ? `, and never by ${listed(blocked.map(aRank), "or")}` : "";
  const does = listed(
    effects.map((effect) => EFFECT_TEXT[effect]),
    "and",
  );
  return ["special", `A${aRank(rank).slice(1)} ${does}${barred}.`, { rank, blocked }];
}

/** Some rules in plain sentences, as they are played under variants that have `replaced` parts of them. */
export function sentencesFor(given: PalaceRules, replaced: readonly string[]): Sentence[] {
  const rules = asPlayed(given, replaced);
  const ranks = ALL_RANKS.filter((rank) => isInPack(rank, rules));
  const hasTable = rules.tableSize > 0;
  const pickUp = rules.pickUpAnyTime ? "If you cannot play, or choose not to" : "If nothing fits";
  const withFaceUp =
    hasTable && rules.takeFaceUp ? ", with one of your face-up cards if you are playing from them" : "";
  const through = rules.burnThroughTransparent ? ", even with see-through cards between them" : "";
  const leftOut = rules.withoutRanks.map((rank) => `${rankName(rank)}s`);
  const sentences: (Sentence | false)[] = [
    [
      "goal",
      rules.playOn
        ? "Get rid of all your cards. Play goes on until only one player holds any, and that player loses."
        : "Be the first to get rid of all your cards.",
    ],
    leftOut.length > 0 && ["pack", `The pack has no ${listed(leftOut, "or")}.`],
    hasTable && rules.setup !== "none" && ["setup", SETUP_TEXT[rules.setup]],
    starterSentence(rules, ranks),
    replaced.includes("starter") && rules.opening !== "any" && ["opening", OPENING_SENTENCES[rules.opening]],
    rules.starterSkipsWild && ["starterSkipsWild", "Wild cards count as the highest for starting."],
    ...playSentences(replaced),
    ["pickUp", `${pickUp}, pick up the pile${withFaceUp}.`],
    rules.chanceCard && [
      "chanceCard",
      "You may try the top card of the stock instead, and pick up the pile if it does not fit.",
    ],
    ["draw", `While the stock lasts, you draw back up to ${rules.drawTo ?? rules.handSize} after a play.`],
    hasTable && [
      "tableCards",
      "When your hand is gone, play your face-up cards, and then flip your face-down cards one at a time.",
    ],
    hasTable &&
      rules.joinFaceUp && [
        "joinFaceUp",
        "Once the stock is empty, your last cards in hand may take face-up cards of their rank along.",
      ],
    ...ranks.filter((rank) => rules.specials[rank].length > 0).map((rank) => specialSentence(rank, rules)),
    rules.fourBurns && [
      "setBurns",
      `${rules.burnCount} cards of one rank on top of the pile burn it${through}.`,
    ],
    rules.fourBurns &&
      rules.jumpIn && ["jumpIn", "Anyone who can complete such a set on the pile may jump in out of turn."],
    ["burn", "A burned pile leaves the game, and whoever burned it plays again."],
    rules.stalemateAfter !== null && [
      "stalemate",
      `After ${rules.stalemateAfter} moves without progress, the fewest cards win.`,
    ],
  ];
  return sentences
    .filter((sentence) => sentence !== false)
    .map(([key, english, details]) => [key, english, { ...rules, ...details }]);
}
