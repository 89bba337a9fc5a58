// A program that uses every export that 1.2.0 added. It must always compile, as ESM and as CommonJS, and run, so never
// edit it. It assigns values of its own to what it infers from the package, so that no returned type can become more exact.
import * as c from "cardshed";
import * as b from "cardshed/bots";
import * as t from "cardshed/table";
import * as v from "cardshed/variants";

/** Compiles only while a union has exactly these members. */
const members = <Union extends string>(all: Record<Union, 0>): string[] => Object.keys(all);

/** What a caller may do with a result: keep it in a variable, and later put its own value there. */
function or<T>(result: T, own: NoInfer<T>): T {
  return result ?? own;
}

type KeysOf<T> = T extends object ? keyof T : never;

export const unions = [
  members<Exclude<t.TableRefusal["code"], c.MoveErrorCode>>({ stale: 0 }),
  members<Exclude<t.TableRequest<c.Palace>["type"], c.PalaceMove["type"]>>({
    resign: 0,
    undo: 0,
    nextDeal: 0,
  }),
  members<KeysOf<c.Picked>>({ card: 0, slot: 0, spot: 0, choice: 0 }),
  members<v.AttackSettings["victim"]>({ next: 0, previous: 0, chosen: 0 }),
];

const attack: Partial<v.AttackSettings> = { victim: "chosen", answers: ["3"] };
const ranked: [
  v.BottomToTopSettings,
  v.ChooseNextSettings,
  v.DeclaredWildSettings,
  v.SwapHandsSettings,
  v.UnbeatableSettings,
] = [{ rank: "6" }, { rank: "Q" }, { rank: "4" }, { rank: "9" }, { rank: "J" }];
const others: [v.InvertSettings, v.NoLeadSettings, v.RunsSettings, v.SetGoesAnywhereSettings] = [
  { rank: "8", resets: false },
  { ranks: ["2"] },
  { shortest: 2 },
  { count: 3 },
];
const corner: [v.DrawAttackSettings, v.WildRankSettings] = [{ rank: "J", count: 1 }, { rank: "2" }];
const chosen: v.ChosenVariants<c.Palace> = {
  attack,
  chooseNext: ranked[1],
  runs: others[2],
  equalSkips: true,
  invert: false,
};
const names: [keyof v.PalaceVariants, keyof v.KingsCornerVariants, keyof v.VariantsOf<c.Palace>] = [
  "runs",
  "chips",
  "attack",
];

const settings: c.Settings = { bonus: 2 };
const rule: c.VariantMessage<{ readonly settings: c.Settings }> = (details) =>
  `Bonus ${details.settings.bonus}.`;
const text: c.VariantText = { label: "Mine", rule, question: "Which?", choice: ({ choice }) => choice };
const mine: c.VariantOf<c.Palace, number> = {
  name: "mine",
  settings,
  text,
  suits: ({ players }) => players < 9 || "Too many",
  data: () => 0,
  isData: (data) => typeof data === "number",
  countsAs: (pile) => pile,
  hasEffect: () => false,
  plays: (_view, _data, { fits }: c.Combined<c.Palace>) => (fits({ cards: ["2H"] }) ? [] : []),
  outOfTurn: () => [],
  takesOver: () => false,
  mayPickUp: (_view, usual) => usual,
  starter: (_state, usual) => usual,
  afterDraw: (_state, _move, { data, drawn, setData, seatBefore, dropEffects }) => {
    setData(data + drawn.length + 0 * seatBefore(0));
    dropEffects([]);
  },
  onResign: (_state, _seat, data) => data,
};

const label: c.OptionText = { label: "Handkarten" };
const problems: c.ProblemMessages = { "bad-value": (details) => details.label };
const sentences: c.PalaceSentences<c.PalaceRules> = { starter: ({ lowest }) => lowest };
export const cornerSentences: c.KingsCornerSentences<c.KingsCornerRules> = {
  scoring: ({ costs }) => `${costs.K}`,
};
const translation: c.VariantTranslation<v.RunsSettings> = {
  rule: (details) => `Ab ${details.settings.shortest}`,
};
const variants: v.VariantTranslations<c.Palace> = { runs: translation };
const messages: c.Catalogue<c.Palace> = {
  options: { handSize: label },
  problems,
  rules: sentences,
  variants,
  stale: ({ request }) => `Zu spät: ${request}`,
  "pile-refuses": (details: c.Labelled) => details.label ?? "",
};
const translated: c.TranslationOptions<c.Palace> = { messages };
const describing: c.DescribeOptions<c.Palace> = { messages, rules: c.palace.presets.backpacker };

/** Code that is written for any game. */
function inAnyGame<G extends c.GameTypes>(game: c.Game<G>, table: t.Table<G>, own: c.Variant<G>): number[] {
  const { view } = t.snapshotFor(game, table, 0);
  game.withVariants(own);
  return [c.seatsIn(game, view), c.seatsToAsk(game, table.state), c.select(game, view, []).next].map(
    (list) => list.length,
  );
}

/** Runs it all, and gives the results that no release may change. */
export function run(): object {
  const game = v.gameWith(c.palace, chosen, translated);
  const match: t.TableMatch = { deals: 2, count: "losses" };
  const options: t.TableOptions<c.Palace> = {
    players: 3,
    rules: { jokers: 2, setup: "none" },
    match,
    seed: "released",
  };
  const first: t.Table<c.Palace> = t.parseTable(game, JSON.stringify(t.openTable(game, options)));
  const notes: t.TableNotes = first.notes;
  const seat = c.seatsToAsk(game, first.state)[0]!;
  const view = game.viewFor(first.state, seat);
  const selection: c.Selection<c.Palace> = or(c.select(game, view, c.select(game, view).next.slice(0, 1)), {
    next: [],
    moves: [],
  });
  const dated: t.SubmitOptions = { revision: 0 };
  const answer: t.TableAnswer<c.Palace> = t.submit(game, first, seat, selection.moves[0], dated);
  const table = answer.ok ? answer.table : first;
  const again = t.submit(game, table, seat, selection.moves[0], dated);
  const reason: c.Reason | c.TableReason | undefined = again.ok ? undefined : again.reason;
  const since: t.SnapshotOptions = { since: 0 };
  const snapshot: t.Snapshot<c.Palace> = t.snapshotFor(game, table, seat, since);
  const frames: readonly c.Frame<c.PalaceView>[] = c.frames(view, snapshot.events);
  const layouts: [c.PalaceLayout, c.KingsCornerLayout] = [
    frames[0]?.layout ?? view,
    c.kingsCorner.viewFor(c.kingsCorner.deal({ players: 2 }), 0),
  ];
  const reopened: c.Game<v.GameOf<c.PalaceState>> = v.gameFor(table.state);
  const position = game.fromPosition({ players: [{ hand: ["QH", "4D"] }, { hand: ["5C"] }] });
  const choice: v.ChoiceDescription | undefined = or(
    v.describeChoice(game, position, { type: "play", player: 0, cards: ["QH"] }),
    undefined,
  );
  const described: readonly v.VariantDescription[] = v.describeVariants(game, translated);
  const fields: readonly c.OptionField[] = c.describeOptions(game, describing);
  const forGoal: b.GoalOptions<c.Palace> = { rules: { playOn: true } };
  const withMine = game.withVariants(mine);
  const dealt = withMine.deal({ players: 2, seed: 1, rules: options.rules });
  return {
    settings: [
      table.state.variantSettings,
      v.gameWith(c.kingsCorner, { drawAttack: corner[0], wildRank: corner[1] }).deal({ players: 2 })
        .variantSettings,
    ],
    table: [notes.seed, table.moves, snapshot.revision, snapshot.restart, t.TABLE_LIMITS.moves >= 10_000],
    late: [reason?.kind, again.ok || c.createFormatter(game, { messages }).refusal(again)],
    layouts: [layouts[0].pile, layouts[1].piles.NE],
    moves: reopened.legalMoves(table.state).map(game.formatMove),
    choice: choice?.choices.map((option) => option.choice),
    described: described.some(({ name }) => name === names[0]),
    seven: fields.find(({ name }) => name === "sevenForcesLower")?.value,
    words: [
      c.describeRules(game, {}, translated).includes("Ab 2"),
      c.checkRules(c.palace, { rules: { handSize: 0 } }, translated),
    ],
    extras: [
      c.palace.cardToBeat(["5C", "XR"], dealt.rules),
      c.palace.startingOrder("3C", dealt.rules) < c.palace.startingOrder("2C", dealt.rules),
    ],
    mine: withMine.applyMove(dealt, withMine.legalMoves(dealt)[0]!).variantData,
    goal: b.goalFor(c.palace, forGoal),
    generic: inAnyGame(game, table, { name: "any" }),
  };
}
