import { type Card, type Palace, palace, RANKS, rankOf, type SuitedRank, type Variant } from "cardshed";

const isJoker = (card: Card): boolean => rankOf(card) === "X";

/**
 * Palace, with `jokers`: whoever plays a joker declares its rank, and the next card must go on that rank. The data is
 * the rank of the last joker, or `null` if it was flipped blind.
 */
export const declaredJoker: Variant<Palace, SuitedRank | null> = {
  name: "declared-joker",
  data: () => null,
  choices: (_view, move) => (move.type === "play" && move.cards.every(isJoker) ? RANKS : []),
  afterMove(_state, { choice }, { played, setData, emit }): void {
    if (!played.some(isJoker)) return;
    setData(RANKS.find((rank) => rank === choice) ?? null);
    if (choice !== undefined) emit(choice);
  },
  fits(placement, usual, declared): boolean {
    if (declared === null || !placement.pile.some(isJoker)) return usual;
    const pile = placement.pile.map((card): Card => (isJoker(card) ? `${declared}S` : card));
    return palace.usuallyFits({ ...placement, pile });
  },
};
