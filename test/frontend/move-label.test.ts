import { createFormatter } from "cardshed";
import { gameFor } from "cardshed/variants";
import { expect, test } from "vitest";

const names = ["North", "East", "South"];

function labelUnder(variants, card, choice) {
  const { move } = createFormatter(gameFor({ game: "palace", players: 3, variants }), { names });
  return move({ type: "play", player: 0, cards: [card], choice });
}

test("a choice is labelled by the variant whose card was played", () => {
  const variants = { chooseNext: { rank: "Q" }, declaredWild: { rank: "4" } };
  expect(labelUnder(variants, "QH", "2")).toBe("Play Q♥: South");
  expect(labelUnder(variants, "4H", "2")).toBe("Play 4♥: 2");
  expect(labelUnder(variants, "4H", "K")).toBe("Play 4♥: king");
});

test("a seat is named when either of two variants may have asked for it", () => {
  const variants = { attack: { victim: "chosen", answers: ["Q"] }, chooseNext: { rank: "Q" } };
  expect(labelUnder(variants, "QH", "1")).toBe("Play Q♥: East");
});
