// What a move costs under each variant, beside the plain game: `legalMoves` and `applyMove` in random games of four.
import { type Game, type GameTypes, kingsCorner, palace, seededRandom } from "cardshed";
import { type ChosenVariants, describeVariants, gameWith } from "cardshed/variants";
import { medianRates, type Task } from "./measure";

/** Names given on the command line are the only ones measured. */
const only = process.argv.slice(2);

function randomGames<G extends GameTypes>(game: Game<G>, rules: G["options"]): Task {
  const random = seededRandom("bench");
  const deals = Array.from({ length: 100 }, (_, seed) => game.deal({ players: 4, seed, rules }));
  return (index) => {
    let state = deals[index % deals.length]!;
    let count = 0;
    for (let moves = game.legalMoves(state); moves.length > 0; moves = game.legalMoves(state), count++)
      state = game.applyMove(state, moves[Math.floor(random() * moves.length)]!);
    return count;
  };
}

function compare<G extends GameTypes>(
  plain: Game<G>,
  rules: G["options"],
  more: readonly object[] = [],
): object[] {
  const all = [...describeVariants(plain).map(({ name }) => ({ [name]: true })), ...more];
  const chosen = all.filter((variant) => only.length === 0 || only.includes(Object.keys(variant)[0]!));
  const games = [plain, ...chosen.map((variant) => gameWith(plain, variant as ChosenVariants<G>))];
  const [usual, ...rates] = medianRates(
    games.map((game) => randomGames(game, rules)),
    { warmUpMs: 300, rounds: 7, roundMs: 100 },
  );
  return rates.map((rate, i) => ({
    variant: JSON.stringify(chosen[i]),
    "µs a move": Number((1e6 / rate).toFixed(1)),
    "times the plain game": Number((usual! / rate).toFixed(1)),
  }));
}

// Under these rules every variant has something to do.
const rules = { ...palace.presets.backpacker, jokers: 2 };
const hardest = { attack: { victim: "chosen", answers: ["3"] } };
console.table([...compare(palace, rules, [hardest]), ...compare(kingsCorner, {})]);
