// A program that uses every export of 1.1.0. It must always compile, as ESM and as CommonJS, and run, so never edit it.
// It assigns values of its own to what it infers from the package, so that no returned type can become more exact.
import * as c from "cardshed";
import * as b from "cardshed/bots";
import * as l from "cardshed/learn";
import * as t from "cardshed/testing";

/** Compiles only while a union has exactly these members. */
const members = <Union extends string>(all: Record<Union, 0>): string[] => Object.keys(all);

/** What a caller may do with a result: keep it in a variable, and later put its own value there. */
function or<T>(result: T, own: NoInfer<T>): T {
  return result ?? own;
}

export const unions = [
  members<c.Color>({ red: 0, black: 0 }),
  members<c.Suit>({ C: 0, D: 0, H: 0, S: 0 }),
  members<Exclude<c.Rank, c.SuitedRank>>({ X: 0 }),
  members<Exclude<c.ViewCard, c.Card>>({ "??": 0 }),
  members<c.Side>({ N: 0, E: 0, S: 0, W: 0 }),
  members<Exclude<c.Spot, c.Side> | c.Corner>({ NE: 0, SE: 0, SW: 0, NW: 0 }),
  members<c.Ending>({ out: 0, blocked: 0, stalemate: 0 }),
  members<c.MoveErrorCode>({
    "malformed-move": 0,
    "game-over": 0,
    "wrong-phase": 0,
    "not-your-turn": 0,
    "not-available": 0,
    "mixed-ranks": 0,
    "does-not-fit": 0,
    "must-play": 0,
    forbidden: 0,
  }),
  members<Exclude<c.ErrorCode, c.MoveErrorCode>>({
    "invalid-options": 0,
    "invalid-state": 0,
    "invalid-text": 0,
    "variant-mismatch": 0,
    "invariant-broken": 0,
    "bot-fault": 0,
    aborted: 0,
  }),
  members<c.PalaceEffect>({
    wild: 0,
    reset: 0,
    burn: 0,
    lower: 0,
    transparent: 0,
    skip: 0,
    reverse: 0,
    again: 0,
  }),
  members<c.PalaceMove["type"]>({ arrange: 0, play: 0, flip: 0, flipStock: 0, pickUp: 0 }),
  members<c.KingsCornerMove["type"]>({ play: 0, movePile: 0, endTurn: 0 }),
  members<c.CommonEvent["type"]>({ drew: 0, turnBegan: 0, wentOut: 0, ended: 0, variant: 0 }),
  members<Exclude<c.PalaceEvent, c.CommonEvent>["type"]>({
    arranged: 0,
    turnedUp: 0,
    played: 0,
    flipped: 0,
    pickedUp: 0,
    burned: 0,
    skipped: 0,
    reversed: 0,
  }),
  members<Exclude<c.KingsCornerEvent, c.CommonEvent>["type"]>({ played: 0, movedPile: 0, cleared: 0 }),
  members<c.Place["zone"]>({
    hand: 0,
    faceUp: 0,
    faceDown: 0,
    stock: 0,
    pile: 0,
    burned: 0,
    discarded: 0,
    spot: 0,
  }),
  members<b.Goal>({ win: 0, points: 0, notLast: 0 }),
  members<b.KingsCornerBotName>({ beginner: 0, greedy: 0, hoarder: 0, expert: 0 }),
  members<b.PalaceBotName>({
    beginner: 0,
    bully: 0,
    firebug: 0,
    miser: 0,
    greedy: 0,
    hunter: 0,
    counter: 0,
    expert: 0,
  }),
];

const seed: c.Seed = "released";
const random: c.Random = c.seededRandom(seed);
const card: c.Card = c.parseCard("ten of hearts");
export const cards = [
  c.rankOf(card),
  c.suitOf(card),
  c.colorOf(card),
  c.isCard(card),
  c.cardName(card),
  c.formatCard(card),
  c.compareCards(card, "2C"),
  c.RANKS,
  c.SUITS,
  c.SIDES,
  c.CORNERS,
  c.SPOTS,
];

const options: c.PalaceOptions = c.mergeRules(c.palace.presets.backpacker, { jokers: 2, jumpIn: true });
const dealing: c.DealOptions<c.Palace> = { players: 2, seed, rules: options };
const start: c.PalaceState = c.palace.deal(dealing);
const view: c.SeatView<c.Palace> = c.palace.viewFor(start, 0);
const move: c.MoveFor<c.PalaceState> = c.legalMoves(start)[0]!;
const step: c.Step<c.Palace> = or(c.palace.step(start, move), {
  state: c.applyMove(start, move),
  events: [],
  reversible: true,
});
const seen: readonly c.SafeEvent<c.Palace>[] = c.palace.eventsFor(step.events, 0);
const rules: c.PalaceRules = start.rules;
const player: c.PalacePlayer = { hand: ["5H"], faceUp: [], faceDown: [], arranged: true, known: [] };
const position: c.PalacePosition = { players: [player, { hand: ["6H"] }] };
const placement: c.PalacePlacement = { cards: ["5H"], pile: ["4H"], rules };
const extras: c.PalaceExtras = c.palace;
const situation: c.PalaceSituation = or(extras.situation(view, 0), {
  zone: null,
  toBeat: null,
  ranksThatFit: [],
});
const simulation: c.Simulation<c.Palace> = c.palace.simulate(c.palace.fromPosition(position));
simulation.play(simulation.moves()[0]!);

const scoring: c.ScoringTable = {
  A: 1,
  2: 1,
  3: 1,
  4: 1,
  5: 1,
  6: 1,
  7: 1,
  8: 1,
  9: 1,
  T: 1,
  J: 1,
  Q: 1,
  K: 5,
};
const cornerOptions: c.KingsCornerOptions = { scoring };
const cornerPlayer: c.KingsCornerPlayer = { hand: ["KH"], lateKings: [], penalty: 0 };
const cornerPosition: c.KingsCornerPosition = {
  rules: cornerOptions,
  players: [cornerPlayer, { hand: ["5C"] }],
};
const corner: c.KingsCornerState = c.kingsCorner.fromPosition(cornerPosition);
const cornerView: c.KingsCornerView = c.kingsCorner.parseView(
  JSON.stringify(c.kingsCorner.viewFor(corner, null)),
);
const cornerRules: c.KingsCornerRules = corner.rules;
const watched: c.KingsCornerViewPlayer = cornerView.players[0]!;
const anyState: c.AnyState = corner;
const anyView: c.AnyView = view satisfies c.PalaceView & c.Viewpoint;
export const tables: [c.PalaceTable<c.ViewCard>, c.KingsCornerTable<c.Card>, c.CommonState] = [
  view,
  corner,
  anyState,
];
const id = <G extends c.GameTypes>(game: c.GameMembers<G>): string => game.id;

const reasons: [c.CommonReason, c.PalaceReason, c.KingsCornerReason, c.ReasonFor<c.Palace>] = [
  { kind: "variant-veto", variant: "mine", text: null },
  { kind: "pile-refuses", cards: [card], top: card },
  { kind: "spot-refuses", card, to: "N" },
  { kind: "not-a-move", found: "1" },
];
const reason: c.Reason = reasons[0];
const refusal: c.Refusal = { ok: false, code: "forbidden", message: "No" };
const check: c.MoveCheck<c.Palace> = or(c.palace.checkMove(view, move), { ...refusal, reason });
const error = new c.CardshedError("forbidden", "No", { reason, path: "move" });
const words: c.Words = { card: String, cards: String, name: String };
const drew: c.DrewEvent = { type: "drew", player: 0, cards: [card] };
const drewText: c.Message<c.EventOfType<c.Palace, "drew">> = ({ player }, { name }) => name(player);
const messages: c.Messages<c.Palace> = {
  drew: drewText,
  "no-pile": "Kein Stapel",
  variant: ({ name }) => name,
};
const formatting: c.FormatterOptions<c.Palace> = { messages, card: c.formatCard, names: ["A", "B"] };
const formatter: c.Formatter<c.Palace> = or(c.createFormatter(c.palace, formatting), {
  refusal: (given: { readonly message: string; readonly reason?: c.Reason | undefined }) => given.message,
  event: ({ type }) => type,
});
const inAnyGame = <G extends c.GameTypes>(game: c.Game<G>, own: c.Messages<G>) =>
  c.createFormatter(game, { messages: own });

const option: c.OptionDescription = {
  name: "mine",
  type: "boolean",
  default: false,
  label: "Mine",
  description: "Mine.",
};
const preset: c.PresetDescription<c.Palace> = { name: "pagat", description: "Mine.", rules: {} };
const issue: c.RuleIssue = { path: "players", message: "No" };
const checked: c.RulesCheck<c.Palace> = or(c.checkRules(c.palace, { players: 2, rules }), {
  ok: false,
  issues: [issue],
});
export const help = [
  or(c.describeOptions(c.palace), [option]),
  or(c.describePresets(c.palace), [preset]),
  or(c.describeRules(c.kingsCorner, cornerRules), ["Mine."]),
  [c.palace].map(c.describeOptions),
  [c.kingsCorner].map(c.describePresets),
];

const resignation: c.Resignation = { player: 1, points: 9 };
const entries: c.RecordEntry<c.Palace>[] = [move, { type: "resign", player: resignation.player }];
const record: c.GameRecord<c.Palace> = or(c.toRecord(c.palace, start, entries), {
  format: 1,
  start,
  moves: [],
});
const replay: c.Replay<c.Palace> = or(c.replayRecord(c.palace, JSON.stringify(record)), {
  start,
  entries,
  steps: [],
});
const score: c.Score = or(c.score(replay.steps[1]!.state), {
  over: false,
  ending: null,
  points: [],
  places: [],
  winners: [],
});
const counting: c.MatchRules = { count: "losses", nextDealer: "loser" };
const matchOptions: c.MatchOptions = { players: 2, deals: 1, ...counting };
const match: c.Match = or(c.recordDeal(c.createMatch(matchOptions), score), {
  format: 1,
  target: null,
  deals: 1,
  played: 0,
  totals: [],
  dealer: 0,
  over: false,
  winners: [],
});
const moved: readonly c.Transfer[] = or(c.transfers(view, seen), [
  { card, from: { zone: "stock" }, to: { zone: "pile" } },
]);

const note = ({ emit }: c.CommonActions<number>, detail: c.Json): void => emit(detail);
const turnRound = ({ reverse }: c.PalaceActions): void => reverse();
const inner: c.Variant<c.Palace, number> = {
  name: "inner",
  data: () => 0,
  fits: (_placement, usual) => usual,
  plays: () => [],
  choices: () => [],
  allow: () => true,
  afterMove(_state, _move, actions: c.Actions<c.Palace, number>) {
    note(actions, actions.played.length);
    turnRound(actions);
    actions.setData(actions.data + 1);
  },
  points: (_state, usual) => usual,
  places: (_state, usual) => usual,
};
const wrapper: c.Variant<c.Palace, number> = {
  ...inner,
  name: "wrapper",
  data: ({ players, rules }) => inner.data!({ players, rules }),
  fits: (where, usual, data) => inner.fits!(where, usual, data) && inner.fits!(where, usual),
  plays: (own, data) => inner.plays!(own, data),
  choices: (own, made, data) => inner.choices!(own, made, data),
  allow: (own, made, data) => inner.allow!(own, made, data),
  afterMove: (state, made, actions) => inner.afterMove!(state, made, { ...actions, emit() {} }),
};
const anywhere: c.Variant<c.KingsCorner> = {
  name: "anywhere",
  fits: ({ to }: c.KingsCornerPlacement, usual) => usual || to === "N",
};

const signal: b.Signal = { aborted: false };
const budget: b.SearchBudget = { iterations: 2 };
const policy: b.Policy<c.Palace> = (_state, moves) => moves[0]!;
const searching: b.SearchOptions<c.Palace> = { ...budget, rollout: policy };
const anyBot: b.AnyBot = b.randomBot;
const first: b.Bot<c.Palace> = {
  name: "first",
  choose: (_view, context: b.BotContext<c.Palace>) => context.moves[0]!,
};
const reviewing: b.ReviewOptions = { iterations: 20, goal: "win", random };
const analysing: b.AnalyseOptions = { ...reviewing, milliseconds: 1000 };
const asking: b.AskOptions<c.Palace> = { events: seen, random, goal: "notLast" };
const playing: b.PlayOptions<c.Palace> = { seed, signal, maxMoves: 5000 };
const testing: b.SprtOptions = { elo0: 0, elo1: 50 };
const fault: b.Fault = { bot: 0, message: "Mine", moves: [] };
const gameResult: b.GameResult = { ending: null, fault, points: [], seats: [], wins: [] };
const standing: b.Standing = { name: "mine", winRate: 0, interval: [0, 1], meanPoints: 0, faults: 0 };
const dealResult: b.DealResult<c.Palace> = {
  format: 1,
  game: "palace",
  deal: 0,
  seed: "",
  names: [],
  rules,
  variants: [],
  games: [gameResult],
};
const contest: b.TournamentOptions<c.Palace> = {
  seed,
  deals: 2,
  onProgress: (progress: b.Progress<c.Palace>) => void progress.done,
};
const seating: l.EnvironmentOptions<c.KingsCorner> = { players: 2 };
const checking: t.CheckOptions<c.Palace> = { runs: 1, players: 2, rules: { stalemateAfter: 10 } };

/** Runs what takes time, and gives the results that no release may change. */
export async function run(): Promise<object> {
  const analysis: readonly b.MoveAnalysis<c.Palace>[] = or(b.analyse(c.palace, view, analysing), [
    { move, rollouts: 0, value: 0, winRate: 0 },
  ]);
  const review: readonly b.ReviewedMove<c.Palace>[] = or(b.review(c.palace, record, 1, reviewing), [
    { index: 0, played: move, best: move, loss: 0 },
  ]);
  const played: b.PlayedGame<c.Palace> = or(await b.playGame(c.palace, [first, anyBot], playing), {
    start,
    state: start,
    moves: [],
    score,
  });
  const result: b.TournamentResult<c.Palace> = or(
    await b.tournament(c.palace, [b.palaceBots.greedy, first], contest),
    { results: [dealResult], standings: [standing] },
  );
  const verdict: b.SprtResult = or(b.sprt(result.results, testing), {
    bounds: [0, 1],
    llr: 0,
    verdict: null,
  });
  const env: l.Environment<c.KingsCorner> = l.createEnvironment(c.kingsCorner, seating);
  env.reset(seed);
  env.observe(0, new Float32Array(env.observationSize));
  t.checkGame(c.palace.withVariants(wrapper), checking);
  return {
    ids: [id(c.gameById("palace")), id(c.kingsCorner.withVariants(anywhere))],
    fits: extras.usuallyFits(placement),
    zone: situation.zone,
    simulated: simulation.score().winners,
    hidden: [watched.hand, c.score(anyView).points],
    ok: [
      check.ok,
      checked.ok,
      c.palace.checkMove(view, await b.askBot(c.palace, b.searchBot(searching), view, asking)).ok,
    ],
    text: [
      formatter.refusal(error).length > 0,
      formatter.event(drew),
      inAnyGame(c.palace, messages).event(drew),
      words.name(1),
    ],
    match: [match.winners, c.losers(score), moved.length > 0],
    bots: [
      analysis.length > 0,
      review.length,
      played.score.over,
      b.standings(result.results).length,
      verdict.verdict,
    ],
    interrupt: await b.askInterrupt(c.palace, first, view),
    hoarder: b.botsFor(c.kingsCorner).hoarder === b.kingsCornerBots.hoarder,
    learn: [env.version, env.actionCount, env.observationSize, env.seat()],
  };
}
