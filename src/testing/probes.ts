import { type Card, type CommonState, type Random, SPOTS } from "../index";
import { cardsOfSeat, roll, someOf } from "./layout";

/** Moves that a seat might try in either game, legal or not. Some name cards that it cannot see. */
export function probesFor(state: CommonState, player: number, random: Random): object[] {
  const own = cardsOfSeat(state, player);
  const [card = "2C"] = someOf(own, 1, random);
  const [foreign] = someOf<Card>([...state.stock, ...state.players.flatMap(({ hand }) => hand)], 1, random);
  const [from, to] = someOf(SPOTS, 2, random);
  const set = own.filter((other) => other[0] === card[0]);
  const moves =
    state.game === "palace"
      ? [
          { type: "arrange", faceUp: someOf(own, 1 + roll(5, random), random) },
          { type: "play", cards: [card] },
          { type: "play", cards: [foreign] },
          { type: "play", cards: someOf(set, 2 + roll(3, random), random) },
          { type: "play", cards: someOf(own, 2, random) },
          { type: "play", cards: someOf(own, 3, random) },
          { type: "flip", slot: roll(5, random) },
          { type: "flipStock" },
          { type: "pickUp" },
          { type: "pickUp", card },
        ]
      : [
          { type: "play", card, to },
          { type: "play", card, to: from },
          { type: "play", card: foreign, to },
          { type: "movePile", from, to },
          { type: "endTurn" },
        ];
  return moves.map((move) => ({ ...move, player }));
}

/** The same text for the same move, whatever the order of its fields and cards. */
export function keyOf(move: object): string {
  const fields = Object.entries(move).map(
    ([name, value]) => `${name}=${Array.isArray(value) ? [...value].sort() : value}`,
  );
  return fields.sort().join(" ");
}
