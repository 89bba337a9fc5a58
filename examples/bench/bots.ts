// How the characters play. Name parts to run only those: npm run bench:bots -- ladder loops
// A grid can be narrowed to the cells whose label holds some text: npm run bench:bots -- "cornerGrid:4 players"
import {
  createMatch,
  type Game,
  type GameTypes,
  type KingsCorner,
  kingsCorner,
  type Palace,
  palace,
  recordDeal,
} from "cardshed";
import {
  type Bot,
  botsFor,
  type Goal,
  kingsCornerBots,
  palaceBots,
  playGame,
  searchBot,
  tournament,
} from "cardshed/bots";
import { type ChosenVariants, describeVariants, gameWith } from "cardshed/variants";
import { grid } from "./bots-grid";

// Tune on other seeds, so that these figures stay honest.
const SEED = "measure";

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const share = (rate: number, interval: readonly number[]): string =>
  `${percent(rate)} (${interval.map(percent).join(" to ")})`;

/** A bot that counts the processor time of its real choices. Forced moves would flatter the mean. */
function timed<G extends GameTypes>(bot: Bot<G>): Bot<G> & { readonly pace: () => string } {
  let [microseconds, choices] = [0, 0];
  return {
    ...bot,
    choose(view, context) {
      if (context.moves.length === 1) return bot.choose(view, context);
      const began = process.cpuUsage();
      const move = bot.choose(view, context);
      const { user, system } = process.cpuUsage(began);
      microseconds += user + system;
      choices++;
      return move;
    },
    pace: () => `${(microseconds / choices / 1000).toFixed(1)} ms a choice`,
  };
}

/** What a measurement is played under. */
interface Table<G extends GameTypes> {
  readonly rules?: G["options"] | undefined;
  readonly goal?: Goal;
  readonly label?: string;
}

/** One bot against copies of another. It gives the win rate. */
async function measure<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<G>,
  opponent: Bot<G>,
  players: number,
  games: number,
  { goal = "win", rules, label = "default rules" }: Table<G> = {},
): Promise<number> {
  const measured = timed(bot);
  const bots = [measured, ...new Array<Bot<G>>(players - 1).fill(opponent)];
  const deals = Math.ceil(games / players);
  const { standings } = await tournament(game, bots, { deals, seed: SEED, rules, goal });
  const { winRate, interval, lastRate, lastInterval, meanPoints, faults } = standings[0]!;
  const setting = `${players} players, ${label}, for ${goal}, ${deals * players} games`;
  const points = `${meanPoints.toFixed(1)} points to ${standings[1]!.meanPoints.toFixed(1)}`;
  const rate = `wins ${share(winRate, interval)}, last ${share(lastRate!, lastInterval!)}, ${points}`;
  console.log(
    `${game.id}: ${bot.name} against ${opponent.name}, ${setting}: ${rate}, ${measured.pace()}, ${faults} faults`,
  );
  return winRate;
}

async function ladder(): Promise<void> {
  const { greedy, expert } = palaceBots;
  for (const bot of Object.values(palaceBots))
    if (bot !== greedy && bot !== expert) await measure(palace, bot, greedy, 2, 2000);
  for (const bot of [kingsCornerBots.beginner, kingsCornerBots.hoarder])
    await measure(kingsCorner, bot, kingsCornerBots.greedy, 2, 2000);
}

async function palaceExpert(): Promise<void> {
  await measure(palace, palaceBots.expert, palaceBots.greedy, 2, 1000);
}

async function palaceSearch(): Promise<void> {
  // About 32,000 simulated moves a choice, with `greedy` in every seat.
  const plainSearch: Bot<Palace> = searchBot({ iterations: 300, rollout: palaceBots.greedy });
  await measure(palace, palaceBots.expert, plainSearch, 2, 300);
}

/** The options without which a variant would be refused, or would never come into play. */
const RULES_FOR: Readonly<Record<string, Palace["options"]>> = {
  attack: { jokers: 2 },
  bottomToTop: { jokers: 2 },
  declaredWild: { jokers: 2 },
  reverseOnce: { jokers: 2 },
  strictlyLower: { specials: { 7: ["lower"] } },
  transparentRepeats: { specials: { 3: ["wild", "transparent"], 8: ["skip"] } },
};

/** The expert against `greedy` under each variant that two can play, with its default settings. */
async function variantsOf<G extends GameTypes>(plain: Game<G>): Promise<void> {
  const { expert, greedy } = botsFor(plain);
  const rates: number[] = [];
  for (const { name } of describeVariants(plain)) {
    if (name === "partnerships") continue;
    const game = gameWith(plain, { [name]: true } as ChosenVariants<G>);
    rates.push(await measure(game, expert!, greedy!, 2, 200, { rules: RULES_FOR[name], label: name }));
  }
  const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
  console.log(`${plain.id}: expert wins ${percent(mean)} on average under ${rates.length} variants`);
}

async function variants(): Promise<void> {
  await variantsOf(palace);
  await variantsOf(kingsCorner);
}

async function cornerExpert(): Promise<void> {
  const { expert, greedy, hoarder } = kingsCornerBots;
  for (const opponent of [greedy, hoarder])
    await measure(kingsCorner, expert, opponent, 2, 200, { goal: "points" });
}

/** Four-player matches to 25 for points, in which the expert has each seat equally often. */
async function cornerMatches(): Promise<void> {
  const [players, matches] = [4, 400];
  const expert = timed(kingsCornerBots.expert);
  let [wins, lasts, chances, passes] = [0, 0, 0, 0];
  const watched: Bot<KingsCorner> = {
    name: expert.name,
    async choose(view, context) {
      const move = await expert.choose(view, context);
      if (!view.acted && context.moves.length > 1)
        [chances, passes] = [chances + 1, passes + Number(move.type === "endTurn")];
      return move;
    },
  };
  for (let n = 0; n < matches; n++) {
    let match = createMatch({ players, target: 25 });
    while (!match.over) {
      // `playGame` has the last seat deal, so the seats turn in place of the dealer.
      const seatOf = (player: number): number => (player + n + players * 25 - match.played) % players;
      const bots = match.totals.map((_, seat) => (seat === seatOf(0) ? watched : kingsCornerBots.greedy));
      const { score } = await playGame(kingsCorner, bots, {
        seed: `${SEED}/match/${n}/${match.played}`,
        goal: "points",
      });
      match = recordDeal(match, {
        ...score,
        points: match.totals.map((_, player) => score.points[seatOf(player)]!),
      });
    }
    if (match.totals[0] === Math.max(...match.totals)) lasts++;
    if (match.winners.includes(0)) wins += 1 / match.winners.length;
  }
  const played = `plays on ${percent(1 - passes / chances)} of the turns on which it can`;
  console.log(
    `kings-corner: expert wins ${percent(wins / matches)} of ${matches} matches, is last in ${percent(lasts / matches)}, ${played}, ${expert.pace()}`,
  );
}

/** How often each character, against itself, ends a default game without anyone going out. */
async function loopsOf<G extends GameTypes>(game: Game<G>, bots: readonly Bot<G>[]): Promise<void> {
  for (const bot of bots) {
    const games = bot.name === "expert" ? 40 : 400;
    let looped = 0;
    for (let n = 0; n < games; n++) {
      if ((await playGame(game, [bot, bot], { seed: `${SEED}/loops/${n}` })).score.ending !== "out") looped++;
    }
    console.log(`${game.id}: ${bot.name} looped in ${looped} of ${games} games`);
  }
}

async function loops(): Promise<void> {
  await loopsOf(palace, Object.values(palaceBots));
  await loopsOf(kingsCorner, Object.values(kingsCornerBots));
}

const parts = new Map(
  Object.entries<(only?: string) => Promise<void>>({
    palaceGrid: (only) => grid(palace, { "two decks": { decks: 2 } }, only),
    cornerGrid: (only) =>
      grid(kingsCorner, { "two decks": { decks: 2 }, mustPlay: { mustPlay: true } }, only),
    ladder,
    palaceExpert,
    palaceSearch,
    cornerExpert,
    cornerMatches,
    variants,
    loops,
  }),
);
for (const argument of process.argv.length > 2 ? process.argv.slice(2) : parts.keys()) {
  const [name = "", only] = argument.split(":");
  const part = parts.get(name);
  if (!part) throw new Error(`There is no part ${name}: the parts are ${[...parts.keys()].join(", ")}`);
  await part(only);
}
