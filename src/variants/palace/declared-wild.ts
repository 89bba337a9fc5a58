import { type Card, colorOf, isCard, RANKS, type Rank, type SuitedRank, suitOf } from "../../cards/card";
import { CARD_LIMIT } from "../../cards/pack";
import { aRank, rankName } from "../../cards/text";
import type { Combined } from "../../core/api/variant";
import { isIndex } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import { cardToBeat } from "../../palace/fit";
import type { Palace, PalaceView } from "../../palace/types";
import { rankSetting, type Shipped } from "../define";
import { cardsOfLastRank, effectNames, lastRank, rankPlayed, specialRank } from "./common";

/** The settings of `declaredWild`. */
export type DeclaredWildSettings = {
  /** The rank that triggers the rule. Default `"X"`. */
  readonly rank: Rank;
};

/** The status while the `rank` that a `card` on the pile was declared as decides what fits. */
export type DeclaredStatus = { readonly kind: "declared"; readonly card: Card; readonly rank: SuitedRank };

/** A declared card's index in the pile, and its declared rank. */
type Declaration = readonly [index: number, rank: SuitedRank];

/**
 * The data of a deal from before 2.0.0: each declarable card on the pile, topmost first, with its rank or `null`. In
 * such a deal a declaration changes only what fits. It is kept so that the deal replays as it was played.
 */
type ByCard = readonly (readonly [card: Card, rank: SuitedRank | null])[];

type Data = { readonly declared: readonly Declaration[] } | ByCard;

function isByCard(data: Data): data is ByCard {
  return Array.isArray(data);
}

function isData(data: unknown): boolean {
  const isRank = (rank: unknown): boolean => RANKS.includes(rank as SuitedRank);
  if (Array.isArray(data))
    return data.every((entry) => isCard(entry?.[0]) && (entry[1] === null || isRank(entry[1])));
  const declared = isRecord(data) && data.declared;
  return (
    Array.isArray(declared) && declared.every((entry) => isIndex(entry?.[0], CARD_LIMIT) && isRank(entry[1]))
  );
}

/** The declarations that hold in a pile, bottom first. */
function declarationsIn(pile: readonly Card[], data: Data): readonly Declaration[] {
  if (!isByCard(data)) return data.declared;
  const unmatched: (Card | null)[] = [...pile];
  const found = data.flatMap(([card, rank]): Declaration[] => {
    const index = unmatched.lastIndexOf(card);
    if (index >= 0) unmatched[index] = null;
    return index >= 0 && rank ? [[index, rank]] : [];
  });
  return found.sort(([one], [other]) => one - other);
}

/** The pile with each declared card replaced by one of its declared rank. */
function asDeclared(pile: readonly Card[], data: Data): readonly Card[] {
  const ranks = new Map(declarationsIn(pile, data));
  if (ranks.size === 0) return pile;
  return pile.map((card, index): Card => {
    const rank = ranks.get(index);
    return rank ? `${rank}${suitOf(card) ?? (colorOf(card) === "red" ? "H" : "S")}` : card;
  });
}

/** The data once these cards, which are on top of the pile, have been played. A flipped card is `declared` as nothing. */
function withPlayed(
  data: Data,
  pile: readonly Card[],
  cards: readonly Card[],
  declared: SuitedRank | null,
): Data {
  if (isByCard(data)) return [...cards.map((card) => [card, declared] as const), ...data];
  const added = declared ? cards.map((_, i): Declaration => [pile.length - cards.length + i, declared]) : [];
  return { declared: [...data.declared, ...added] };
}

/** The ranks that would fit on a card of this rank, under all the variants. */
function ranksOn(rank: SuitedRank, { fits }: Combined<Palace>): SuitedRank[] {
  return RANKS.filter((played) => fits({ cards: [`${played}C`], pile: [`${rank}H`] }));
}

function statusOf(
  { pile, rules, ending }: PalaceView,
  data: Data,
  combined: Combined<Palace>,
): DeclaredStatus[] {
  const counted = asDeclared(pile, data);
  const toBeat = cardToBeat(counted, rules);
  const deciding = declarationsIn(pile, data).filter(([index]) => index >= counted.lastIndexOf(toBeat!));
  if (ending !== null || deciding.length === 0) return [];
  // Another variant may allow the same cards for now, whatever is on the pile.
  if (new Set(RANKS.map((rank) => ranksOn(rank, combined).join())).size === 1) return [];
  // Cards that were declared together are reported once.
  return deciding
    .filter(([, rank], i) => rank !== deciding[i + 1]?.[1])
    .map(([index, rank]) => ({ kind: "declared", card: pile[index]!, rank }));
}

/** A card counts as the rank that its player names. */
export const declaredWild: Shipped<Palace, DeclaredWildSettings, Data> = {
  label: "Declared card",
  description: "A card counts as the rank that its player names.",
  group: "special",
  ownsRank: true,
  settings: {
    rank: /* @__PURE__ */ rankSetting("X", "The rank that is declared as another."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Whoever plays ${aRank(rank)} names a rank, and on the pile it counts as a card of that rank.`,
      question: "Which rank is it?",
      choice: ({ choice }) => rankName(choice as Rank),
      event({ detail }, { name }) {
        const { player, declared } = detail as { player: number; declared: Rank };
        return `${name(player)} declared ${aRank(declared)}`;
      },
      status({ entry }) {
        const { card, rank } = entry as DeclaredStatus;
        return `The ${rankName(card)} on the pile counts as ${aRank(rank)}`;
      },
    },
    ...specialRank(rank),
    replaces: () => effectNames(rank, ["reset", "lower", "transparent"]),
    data: () => ({ declared: [] }),
    isData,
    choices: (_view, move) => (rankPlayed(move) === rank ? RANKS : []),
    // The best rank is the one that the fewest others can follow.
    rateChoice: (_view, { choice }, _data, combined) => -ranksOn(choice as SuitedRank, combined).length,
    afterMove(state, { player, choice }, { played, data, setData, emit }) {
      // If nothing lies under the played cards, the older kind of declarations went with an earlier pile.
      const earlier = isByCard(data) && data.length > 0 && state.pile.length === played.length ? [] : data;
      if (lastRank(played) === rank) {
        const declared = (choice as SuitedRank | undefined) ?? null;
        setData(withPlayed(earlier, state.pile, cardsOfLastRank(played), declared));
        if (declared) emit({ player, declared });
      } else if (earlier !== data) setData(earlier);
    },
    onPileChange(kept, data) {
      if (isByCard(data) || data.declared.length === 0) return data;
      const ranks = new Map(data.declared);
      return {
        declared: kept.flatMap((old, index): Declaration[] =>
          ranks.has(old) ? [[index, ranks.get(old)!]] : [],
        ),
      };
    },
    treatAs: (pile, data) => (isByCard(data) ? pile : asDeclared(pile, data)),
    countsAs: (pile, data) => (isByCard(data) ? asDeclared(pile, data) : pile),
    status: statusOf,
  }),
};
