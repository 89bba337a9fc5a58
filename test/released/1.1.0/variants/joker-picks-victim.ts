import { type Card, type Palace, palace, rankOf, type Variant } from "cardshed";

const isJoker = (card: Card): boolean => rankOf(card) === "X";
const isRedJack = (card: Card): boolean => card === "JH" || card === "JD";

/**
 * Palace, with `jokers`: a joker leaves the game, and the player that it names must pick up the pile, or pass the
 * attack on with a red jack. A card flipped blind attacks the next player. The data says whether an attack is on.
 */
export const jokerPicksVictim: Variant<Palace, boolean> = {
  name: "joker-picks-victim",
  data: () => false,
  fits: ({ cards }, usual, attacked) => (attacked ? cards.every(isRedJack) : usual),
  choices(view, move, attacked): string[] {
    if (move.type !== "play" || view.pile.length === 0 || !move.cards.every(attacked ? isRedJack : isJoker))
      return [];
    const others = [...view.players.keys()].filter((seat) => seat !== move.player);
    return others.filter((seat) => palace.situation(view, seat).zone !== null).map(String);
  },
  afterMove(state, { choice }, { played, data: attacked, discard, setData, setTurn }): void {
    const onPile = played.length > 0 && state.pile.length > played.length;
    setData(onPile && played.every(attacked ? isRedJack : isJoker));
    discard(played.filter((card) => isJoker(card) && state.pile.includes(card)));
    if (choice !== undefined) setTurn(Number(choice));
  },
};
