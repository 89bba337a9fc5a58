import type { KingsCorner, Variant } from "cardshed";

/** Kings Corner, for four or six: partners sit opposite, and a pair takes the place of its better player. */
export const partnerships: Variant<KingsCorner> = {
  name: "partnerships",
  places(_state, usual): readonly number[] {
    if (usual.length % 2 === 1 || usual.length < 4) return usual;
    const best = usual.map((place, seat) =>
      Math.min(place, usual[(seat + usual.length / 2) % usual.length]!),
    );
    return best.map((own) => 1 + best.filter((other) => other < own).length);
  },
};
