// A program that uses the types added since 1.0.0. It is only compiled, as ESM and as CommonJS.
// Each expected error fails the build if absent.
import {
  type CardshedError,
  checkRules,
  createFormatter,
  createMatch,
  describeOptions,
  describePresets,
  describeRules,
  formatCard,
  type GameRecord,
  type KingsCorner,
  kingsCorner,
  losers,
  type Match,
  type Messages,
  mergeRules,
  type Palace,
  type PalaceRules,
  type PalaceState,
  type Place,
  palace,
  type Refusal,
  recordDeal,
  replayRecord,
  type Score,
  seededRandom,
  type Transfer,
  toRecord,
  transfers,
  type Variant,
} from "cardshed";
import {
  analyse,
  askBot,
  askInterrupt,
  type Bot,
  type BotContext,
  type GameResult,
  kingsCornerBots,
  palaceBots,
  playGame,
  randomBot,
  review,
  type Standing,
  sprt,
  tournament,
} from "cardshed/bots";
import * as browser from "cardshed/browser";
import { createEnvironment, type Environment } from "cardshed/learn";
import { gameWith } from "cardshed/variants";

const state = palace.deal({ players: 3, rules: { jumpIn: true, drawTo: null, withoutRanks: ["2"] } });
const view = palace.viewFor(state, 0);
const move = palace.legalMoves(view)[0]!;
const events = palace.eventsFor(palace.step(state, move).events, 0);
const corner = kingsCorner.deal({ players: 2 });
const cornerMove = kingsCorner.legalMoves(corner)[0]!;
// @ts-expect-error Jokers have an option of their own.
palace.deal({ players: 2, rules: { withoutRanks: ["X"] } });

// Values that callers build for themselves.
export const context: BotContext<Palace> = { game: palace, moves: [move], random: Math.random };
const score: Score = { over: true, ending: "out", points: [0, 1], places: [1, 2], winners: [0] };
const match: Match = {
  format: 1,
  target: 25,
  deals: null,
  played: 0,
  totals: [0, 0],
  dealer: 0,
  over: false,
  winners: [],
};
const refusal: Refusal = { ok: false, code: "game-over", message: "No", reason: { kind: "game-over" } };
export const rules: PalaceRules = { ...state.rules, handSize: 4 };
export const standing: Standing = {
  name: "a",
  winRate: 1,
  interval: [0, 1],
  meanPoints: 0,
  faults: 0,
  winsByForfeit: 0,
};
export const result: GameResult = { seats: [0, 1], wins: [1, 0], points: [0, 1], ending: "out" };

// Variants
const trading: Variant<Palace, { readonly trades: number }> = {
  name: "trading",
  data: () => ({ trades: 0 }),
  fits: ({ cards }, usual, data) => usual || cards.length > data.trades,
  plays: ({ hand }, data) => (data.trades > 0 ? [hand] : []),
  choices: ({ viewer }, { type }) => (type === "play" ? [`${viewer}`] : []),
  places: (_state, usual, data) => usual.map((place) => Math.min(place, data.trades)),
  afterMove(_state, { player, choice }, actions) {
    actions.give(player, Number(choice), ["2C"]);
    actions.swapHands(0, 1);
    actions.discard(actions.played);
    actions.takeUp(player, ["XR"]);
    actions.reverse();
    actions.skip(2);
    // @ts-expect-error A hidden card cannot be named.
    actions.give(0, 1, ["??"]);
  },
};
palace.simulate(palace.withVariants(trading).deal({ players: 2 })).moves(1);
// @ts-expect-error `plays` gives sets of cards.
palace.withVariants({ name: "flat", plays: ({ hand }) => hand });
// @ts-expect-error A choice is a word.
palace.withVariants({ name: "seats", choices: () => [1, 2] });
// @ts-expect-error Only Palace has a direction.
kingsCorner.withVariants({ name: "back", afterMove: (_state, _move, actions) => actions.reverse() });
export const given = events.flatMap((event): readonly Transfer[] =>
  event.type === "variant" ? (event.moved ?? []) : [],
);

// Frontends
const check = palace.checkMove(view, "anything");
export const toBeat = !check.ok && check.reason.kind === "too-low" && formatCard(check.reason.toBeat);
// @ts-expect-error Each kind of reason has its own details.
export const absent = !check.ok && check.reason.kind === "game-over" && check.reason.toBeat;
export const blame = (error: CardshedError): string | undefined => error.path ?? error.reason?.kind;

const messages: Messages<Palace> = {
  "game-over": "Vorbei",
  "too-low": (reason, words) => `${words.cards(reason.cards)} < ${words.card(reason.toBeat)}`,
  burned: ({ player, cause }, { name }) => `${name(player)}: ${cause}`,
};
const formatter = createFormatter(palace, { messages, card: formatCard, names: ["North", "South"] });
export const sentences: string[] = [formatter.refusal(refusal), ...events.map(formatter.event)];
// @ts-expect-error A reason of the other game.
createFormatter(kingsCorner, { messages: { "too-low": "Zu niedrig" } });
// @ts-expect-error An event of Palace names no spot.
createFormatter(palace, { messages: { played: ({ to }) => to } });

export const limits: (number | undefined)[] = describeOptions(palace).map(({ max }) => max);
// @ts-expect-error Descriptions are readonly.
describeOptions(palace)[0]!.label = "Mine";
export const preset: "pagat" | "backpacker" = describePresets(palace)[0]!.name;
const merged = mergeRules(palace.presets.pagat, { specials: { "8": ["skip"] } });
export const help: readonly string[] = describeRules(palace, merged);
// @ts-expect-error Rules of the other game.
describeRules(kingsCorner, { jumpIn: true });
// @ts-expect-error Merged rules are still checked.
palace.deal({ players: 2, rules: mergeRules(palace.presets.pagat, { handSize: "many" }) });
const checked = checkRules(palace, { players: "2", rules: null });
export const resolved: boolean | string = checked.ok ? checked.rules.jumpIn : checked.issues[0]!.path;
// @ts-expect-error Only sound rules are resolved.
checked.maxPlayers;

const from: Place = transfers(view, events)[0]!.from;
export const slot: number | false = from.zone === "faceUp" && from.slot;
// @ts-expect-error A hand has no slots.
export const noSlot = from.zone === "hand" && from.slot;
// @ts-expect-error It takes a view, not a state.
transfers(state, events);
// @ts-expect-error And safe events, not raw ones.
transfers(view, palace.step(state, move).events);

export const resigned: number | undefined = palace.resign(state, 1).state.resigned?.[0]?.points;
palace.applyMove(state, { type: "resign", player: 1 });
export const last: readonly number[] = losers(score);
recordDeal(match, score);
createMatch({ players: 2, deals: 3, dealer: 1, nextDealer: "loser", count: "losses" });
// @ts-expect-error Not a way to count.
createMatch({ players: 2, deals: 3, count: "wins" });

const record: GameRecord<Palace> = toRecord(
  palace,
  state,
  [move, { type: "resign", player: 1 }],
  ["a", "b", "c"],
);
export const replayed: PalaceState = replayRecord(palace, JSON.stringify(record)).steps[0]!.state;
// @ts-expect-error A move of the other game.
toRecord(palace, state, [cornerMove]);
// @ts-expect-error A replay is of the game that was given.
export const misread: PalaceState = replayRecord(kingsCorner, record).start;

// Bots
const eager: Bot<Palace> = {
  name: "eager",
  level: 2,
  choose: (_view, { moves, goal, events = [] }) =>
    moves[goal === "notLast" ? 0 : events.length % moves.length]!,
  interrupt: async (_view, { moves }) => moves[0] ?? null,
};
// @ts-expect-error An interruption is a move or null.
export const vague: Bot<Palace> = { ...eager, interrupt: () => true };
export const asked: Promise<PalaceState> = askBot(palace, eager, view, { events, goal: "points" }).then(
  (chosen) => palace.applyMove(state, chosen),
);
// @ts-expect-error The bot may let its chance go.
askInterrupt(palace, eager, view).then((chosen) => palace.applyMove(state, chosen));
// @ts-expect-error A bot never gets a state.
askBot(palace, randomBot, state);
// @ts-expect-error A bot of the other game.
askBot(palace, kingsCornerBots.greedy, view);
playGame(palace, [eager, randomBot], { seed: 1, goal: "notLast", signal: { aborted: false } });
// @ts-expect-error Not a goal.
playGame(palace, [eager, randomBot], { seed: 1, goal: "lose" });

export async function compare(): Promise<"better" | "not-better" | null> {
  const { results, standings } = await tournament(palace, [eager, palaceBots.greedy], {
    deals: 100,
    seed: 1,
    record: true,
    stopWhen: (sofar) => sprt(sofar, { elo0: 0, elo1: 20 }).verdict !== null,
  });
  results[0]!.games[0]!.moves satisfies readonly string[] | undefined;
  // @ts-expect-error Results of 1.0.0 have no places.
  standings[0]!.meanPlace satisfies number;
  // @ts-expect-error Both hypotheses are needed.
  sprt(results, { elo0: 0 });
  return sprt(results, { elo0: 0, elo1: 20, alpha: 0.01, beta: 0.1 }).verdict;
}

// cardshed/learn
const env: Environment<Palace> = createEnvironment(palace, { players: 3, rules: { decks: 2 } });
const cornerEnv: Environment<KingsCorner> = createEnvironment(kingsCorner, { players: 2 });
env.reset("seed");
env.load(state);
env.sample(view, seededRandom(1));
env.step(env.legalActions(new Uint16Array(env.actionCount)));
env.observe(env.seat(), new Float32Array(env.observationSize));
export const learnt: Score = env.score();
palace.applyMove(state, env.moveOf(view, env.actionOf(view, move)));
// @ts-expect-error Rules of the other game.
createEnvironment(kingsCorner, { players: 2, rules: { jokers: 2 } });
// @ts-expect-error A view is sampled, not loaded.
env.load(view);
// @ts-expect-error An environment of the other game.
env.copyFrom(cornerEnv);
// @ts-expect-error An action is a number.
env.step(move);
// @ts-expect-error An observation is written as floats.
env.observe(0, new Uint16Array(1));

// cardshed/browser has the types of the other entries.
const fromBrowser: browser.PalaceState = browser.applyMove(state, move);
browser.askBot(palace, eager satisfies browser.Bot<Palace>, browser.palace.viewFor(fromBrowser, 0));
// @ts-expect-error A bot of the other game.
browser.playGame(browser.kingsCorner, [browser.palaceBots.greedy, randomBot], { seed: 1 });

const inner: Variant<Palace, number> = {
  name: "inner",
  data: () => 1,
  fits: (_placement, usual, data) => usual && data > 0,
};
export const wrapped: Variant<Palace> = {
  name: "wrapped",
  fits: (placement, usual) => inner.fits!(placement, usual, 1),
};
export const mistyped: Variant<Palace, number> = {
  name: "mistyped",
  // @ts-expect-error The data keeps its type.
  fits: (_placement, _usual, data) => data.length > 0,
};

export const hint: Palace["move"] | undefined = analyse(
  palace,
  palace.viewFor(palace.deal({ players: 2 }), 0),
)[0]?.move;
export const mistakes = (record: string): number[] =>
  review(palace, record, 0, { goal: "notLast" }).map(({ loss }) => loss);
// @ts-expect-error A state is not a view.
analyse(palace, palace.deal({ players: 2 }));

// Each game takes only its own variants, hooks and settings.
// @ts-expect-error Kings Corner has no plays hook
kingsCorner.withVariants({ name: "runs", plays: () => [] });
// @ts-expect-error chips is a variant of Kings Corner
gameWith(palace, { chips: true });
// @ts-expect-error there is no such victim
gameWith(palace, { attack: { victim: "all" } });
// @ts-expect-error Kings Corner has no jokers
gameWith(kingsCorner, { wildRank: { rank: "X" } });
// @ts-expect-error equalSkips has no settings
gameWith(palace, { equalSkips: { count: 2 } });
