// How the characters play. Name parts to run only those: npm run bench:bots -- styles loops
import { kingsCorner, palace, seededRandom } from "cardshed";
import { kingsCornerBots, palaceBots, playGame, randomBot, tournament } from "cardshed/bots";

// Tune on other seeds, so that these figures stay honest.
const SEED = "measure";
const CASTS = [
  [palace, palaceBots],
  [kingsCorner, kingsCornerBots],
];
const percent = (share) => `${(100 * share).toFixed(1)}%`;

async function duel(game, bot, opponent, deals) {
  const clock = { milliseconds: 0, choices: 0 };
  const timed = {
    name: bot.name,
    async choose(view, context) {
      const began = performance.now();
      const move = await bot.choose(view, context);
      // Forced moves would flatter the mean.
      if (context.moves.length > 1) {
        clock.milliseconds += performance.now() - began;
        clock.choices++;
      }
      return move;
    },
  };
  const [{ winRate, interval, faults }] = (await tournament(game, [timed, opponent], { deals, seed: SEED }))
    .standings;
  const rate = `${percent(winRate)} (${interval.map(percent).join(" to ")})`;
  const pace = `${(clock.milliseconds / clock.choices).toFixed(2)} ms a choice`;
  console.log(
    `${game.id}: ${bot.name} against ${opponent.name}, ${2 * deals} games: ${rate}, ${pace}, ${faults} faults`,
  );
}

async function strength() {
  for (const [game, bots] of CASTS) {
    for (const bot of [randomBot, ...Object.values(bots)])
      if (bot !== bots.greedy) await duel(game, bot, bots.greedy, 300);
  }
  await duel(kingsCorner, kingsCornerBots.expert, kingsCornerBots.hoarder, 300);
}

/** How often each pair of Palace characters differs, where moves differ by more than suit or slot. */
async function styles() {
  const bots = Object.values(palaceBots);
  const players = bots.filter((bot) => bot !== palaceBots.expert);
  const kind = ({ type, cards, faceUp }) => type + (cards ?? faceUp ?? []).map((card) => card[0]).join("");
  const answers = [];
  for (let n = 0; answers.length < 1500; n++) {
    const table = [players[n % players.length], palaceBots.greedy];
    const { start, moves } = await playGame(palace, table, { seed: `${SEED}/styles/${n}` });
    for (const [i, state] of palace.replay(start, moves).slice(0, -1).entries()) {
      const view = palace.viewFor(state, moves[i].player);
      const legal = palace.legalMoves(view);
      if (new Set(legal.map(kind)).size < 2) continue;
      answers.push(
        bots.map((bot) => kind(bot.choose(view, { game: palace, moves: legal, random: seededRandom(i) }))),
      );
    }
  }
  console.log(`Different choices in ${answers.length} positions:`);
  const apart = (a, b) => percent(answers.filter((row) => row[a] !== row[b]).length / answers.length);
  console.table(
    Object.fromEntries(
      bots.map((one, a) => [
        one.name,
        Object.fromEntries(bots.slice(0, a).map((other, b) => [other.name, apart(a, b)])),
      ]),
    ),
  );
}

/** How often each character, against itself, ends a default game without anyone going out. */
async function loops() {
  for (const [game, bots] of CASTS) {
    for (const bot of Object.values(bots)) {
      const games = bot === bots.expert ? 200 : 2000;
      let looped = 0;
      for (let n = 0; n < games; n++) {
        if ((await playGame(game, [bot, bot], { seed: `${SEED}/loops/${n}` })).score.ending !== "out")
          looped++;
      }
      console.log(`${game.id}: ${bot.name} looped in ${looped} of ${games} games`);
    }
  }
}

const parts = { strength, styles, loops };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
