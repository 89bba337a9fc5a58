import { aRank, rankName } from "../../cards/text";
import {
  type Card,
  colorOf,
  isCard,
  type Palace,
  RANKS,
  type Rank,
  type SuitedRank,
  suitOf,
} from "../../index";
import { rankSetting, type Shipped } from "../define";
import { landing, landingCards, rankPlayed, specialRank } from "./common";

/** The settings of `declaredWild`. */
export type DeclaredWildSettings = {
  /** The rank that does it. Default `"X"`. */
  readonly rank: Rank;
};

/** Each such card on the pile, topmost first, and what it was declared as. A flipped one is declared as nothing. */
type Declared = readonly (readonly [card: Card, rank: SuitedRank | null])[];

function asDeclared(pile: readonly Card[], declared: Declared): Card[] {
  const left = [...declared];
  const counted = [...pile].reverse().map((card): Card => {
    const index = left.findIndex(([other]) => other === card);
    const rank = index < 0 ? null : left.splice(index, 1)[0]![1];
    return rank ? `${rank}${suitOf(card) ?? (colorOf(card) === "red" ? "H" : "S")}` : card;
  });
  return counted.reverse();
}

/** A card counts as the rank that its player names. */
export const declaredWild: Shipped<Palace, DeclaredWildSettings, Declared> = {
  label: "Declared card",
  description: "A card counts as the rank that its player names.",
  group: "special",
  settings: {
    rank: rankSetting("X", "The rank that is declared as another."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Whoever plays ${aRank(rank)} names a rank, and the next card must fit on that rank.`,
      question: "Which rank is it?",
      choice: ({ choice }) => rankName(choice as Rank),
      event({ detail }, { name }) {
        const { player, declared } = detail as { player: number; declared: Rank };
        return `${name(player)} declared ${aRank(declared)}`;
      },
    },
    ...specialRank(rank),
    data: () => [],
    isData: (data) =>
      Array.isArray(data) && data.every((entry) => isCard(entry?.[0]) && [null, ...RANKS].includes(entry[1])),
    choices: (_view, move) => (rankPlayed(move) === rank ? RANKS : []),
    afterMove(state, { player, choice }, { played, data, setData, emit }) {
      // If nothing lies under the played cards, the earlier declarations went with an earlier pile.
      const earlier = data.length > 0 && state.pile.length === played.length ? [] : data;
      if (landing(played) === rank) {
        const declared = (choice as SuitedRank | undefined) ?? null;
        setData([...landingCards(played).map((card) => [card, declared] as const), ...earlier]);
        if (declared) emit({ player, declared });
      } else if (earlier !== data) setData(earlier);
    },
    countsAs: (pile, declared) => (declared.length > 0 ? asDeclared(pile, declared) : pile),
  }),
};
