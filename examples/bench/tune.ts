// Finds the weights of Palace's tuned policy by evolution strategies, and writes them into src/bots/palace.
// It is seeded and uses only arithmetic that every platform rounds alike, so it always writes the same files.
// Name one set of weights to tune only that: npm run tune -- two-players
import { writeFileSync } from "node:fs";
import { greedyAction } from "../../src/bots/palace/greedy-policy";
import { greedyWeights, TunedPolicy } from "../../src/bots/palace/tuned-policy";
import { type PalaceOptions, palace, seededRandom } from "../../src/index";
import { scoreOf } from "../../src/learn/compact";
import { palaceEncoding } from "../../src/learn/palace/encoding";
import type { CompactPalace } from "../../src/learn/palace/game";

const GENERATIONS = 300;
const PAIRS = 24;
const NOISE = 0.6;
const FIRST_STEP = 0.16;
const LONGEST_GAME = 600;

const { pagat, backpacker } = palace.presets;

/** A kind of game: its players and rules, and how many of it each candidate plays. */
type Kind = readonly [players: number, rules: PalaceOptions, games: number];

/** What each set of weights is tuned on. Making the next player pick up is worth far less when there are others. */
const SETS: Readonly<Record<string, readonly Kind[]>> = {
  "two-players": [
    [2, {}, 300],
    [2, pagat, 40],
    [2, backpacker, 60],
    [2, { jokers: 2, sevenForcesLower: true }, 20],
  ],
  "more-players": [
    [3, {}, 90],
    [4, {}, 280],
    [5, {}, 60],
    [4, pagat, 24],
    [3, backpacker, 48],
    [4, { jokers: 2, sevenForcesLower: true }, 24],
  ],
};

/** The deals of one kind of game in one generation, and a position to play them on. */
interface Batch {
  readonly deals: readonly CompactPalace[];
  readonly scratch: CompactPalace;
}

/** Three quarters for coming first, and a quarter for the place. */
function play(game: CompactPalace, seat: number, own: TunedPolicy, others: TunedPolicy | undefined): number {
  for (let made = 0; game.ending === null && made < LONGEST_GAME; made++) {
    const policy = game.seat() === seat ? own : others;
    game.play(policy ? policy.choose(game) : greedyAction(game));
  }
  const place = scoreOf(game).places[seat]!;
  return (3 * Number(place === 1) + (game.players - place) / (game.players - 1)) / 4;
}

/** The mean result of some weights, against `greedy` in half of the games and the present weights in the rest. */
function fitness(
  candidate: readonly number[],
  batches: readonly Batch[],
  present: readonly TunedPolicy[],
): number {
  const results = batches.flatMap(({ scratch, deals }, kind) => {
    const own = new TunedPolicy(candidate, scratch.rules);
    return deals.map((deal, i) => {
      scratch.copyFrom(deal);
      return play(scratch, (i >> 1) % scratch.players, own, i % 2 === 0 ? undefined : present[kind]);
    });
  });
  return results.reduce((sum, result) => sum + result) / results.length;
}

function tune(name: string, kinds: readonly Kind[]): number[] {
  const random = seededRandom(`tune/${name}`);
  const batches = kinds.map(([players, rules, games]): Batch => {
    const resolved = palace.deal({ players, rules, seed: 0 }).rules;
    const create = (): CompactPalace => palaceEncoding.create(resolved, players);
    return { scratch: create(), deals: Array.from({ length: games }, create) };
  });
  let weights = greedyWeights();
  let momentum = weights.map(() => 0);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    for (const [kind, [players, rules]] of kinds.entries()) {
      for (const [i, deal] of batches[kind]!.deals.entries())
        deal.load(palace.deal({ players, rules, seed: `tune/${generation}/${kind}/${i}` }));
    }
    const present = batches.map(({ scratch }) => new TunedPolicy(weights, scratch.rules));
    const slope = weights.map(() => 0);
    for (let pair = 0; pair < PAIRS; pair++) {
      const signs = weights.map(() => (random() < 0.5 ? -1 : 1));
      const tried = (noise: number): number =>
        fitness(
          weights.map((weight, i) => weight + noise * signs[i]!),
          batches,
          present,
        );
      const gain = tried(NOISE) - tried(-NOISE);
      for (const [i, sign] of signs.entries()) slope[i]! += sign * gain;
    }
    const size = Math.sqrt(slope.reduce((sum, part) => sum + part * part, 0) / slope.length);
    const step = FIRST_STEP * (1 - (0.7 * generation) / GENERATIONS);
    momentum = momentum.map((last, i) => 0.7 * last + (0.3 * slope[i]!) / size);
    weights = weights.map((weight, i) => weight + step * momentum[i]!);
    if (generation % 20 === 0)
      console.log(
        `${name}, generation ${generation}: ${fitness(weights, batches, []).toFixed(3)} against greedy`,
      );
  }
  return weights;
}

const wanted = process.argv[2];
if (wanted !== undefined && !Object.hasOwn(SETS, wanted))
  throw new Error(`The sets are ${Object.keys(SETS).join(" and ")}`);
for (const [name, kinds] of Object.entries(SETS).filter(([each]) => each === (wanted ?? each))) {
  const numbers = tune(name, kinds).map((weight) => weight.toFixed(2));
  const lines = Array.from({ length: numbers.length / 13 }, (_, line) =>
    numbers.slice(13 * line, 13 * line + 13).join(", "),
  );
  writeFileSync(
    `src/bots/palace/weights-for-${name}.ts`,
    `/** The tuned policy's weights for ${name === "two-players" ? "two players" : "three or more players"}. \`npm run tune\` writes this file. */
// biome-ignore format: written by a script
export const FOR_${name.replace("-", "_").toUpperCase()}: readonly number[] = [
  ${lines.join(",\n  ")},
];
`,
  );
}
