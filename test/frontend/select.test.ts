import { frames, kingsCorner, palace, seatsIn, seatsToAsk, seededRandom, select, transfers } from "cardshed";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import {
  cases,
  expectError,
  forAll,
  GAMES,
  moveOf,
  viaJson,
  viewersOf,
  walk,
  withHands,
} from "../support/games";
import { variantTrials } from "../support/shipped";

/** A move's picks, with its cards in a random order. */
function picksOf(move, random) {
  const cards = (move.cards ?? move.faceUp ?? [move.card].filter(Boolean)).map((card) => [
    random(),
    { card },
  ]);
  return [
    ...cards.sort(([one], [other]) => one - other).map(([, pick]) => pick),
    ...("slot" in move ? [{ slot: move.slot }] : []),
    ...[move.from, move.to].filter(Boolean).map((spot) => ({ spot })),
    ...(move.choice ? [{ choice: move.choice }] : []),
  ];
}

function cardsOf({ hand, stock, pile, burned, piles, discarded, players }) {
  const seats = players.map(({ hand, faceUp, faceDown }) => ({ hand, faceUp, faceDown }));
  return { hand, stock, pile, burned, piles, discarded, seats };
}

describe.each(GAMES)("$id, under any options and variants", (plain) => {
  test("select reaches every legal move in any order of cards, and no other", () => {
    forAll(variantTrials(plain), cases(4, 30), ({ variants, ...trial }) => {
      const game = gameWith(plain, variants);
      const random = seededRandom(trial.deal.seed);
      const any = (list) => list[Math.floor(random() * list.length)];
      for (const { before, move } of walk(game, trial, 40)) {
        const view = game.viewFor(before, move.player);
        const legal = game.legalMoves(view);
        for (const wanted of legal.length > 6 ? [move, any(legal), any(legal)] : legal) {
          // A question with only one answer is not asked.
          const bare = (one) => game.formatMove({ ...one, choice: undefined });
          const isAsked = wanted.choice && legal.filter((one) => bare(one) === bare(wanted)).length > 1;
          const picks = picksOf(isAsked ? wanted : { ...wanted, choice: undefined }, random);
          for (const [i, pick] of picks.entries())
            expect(select(game, view, picks.slice(0, i)).next).toContainEqual(pick);
          expect(select(game, view, picks).moves).toContainEqual(wanted);
        }
        // Whatever is offered leads on to a legal move.
        for (let picks = [], now = select(game, view, picks); ; now = select(game, view, picks)) {
          for (const spelt of now.moves) expect(game.checkMove(view, spelt).ok).toBe(true);
          expect(now.next.length + now.moves.length).toBeGreaterThan(0);
          if (now.next.length === 0) break;
          picks = [...picks, any(now.next)];
        }
      }
    });
  });

  test("frames end on the next view's cards, for every viewer", () => {
    forAll(variantTrials(plain), cases(4, 30), ({ variants, ...trial }) => {
      const game = gameWith(plain, variants);
      for (const [i, { before, move, ...made }] of [...walk(game, trial, 100)].entries()) {
        const { after, events } =
          i % 9 === 8
            ? (({ state, events }) => ({ after: state, events }))(game.resign(before, move.player))
            : made;
        if (after.phase === "over") continue;
        for (const viewer of [move.player, viewersOf(before)[i % (before.players.length + 1)]]) {
          const [view, safe] = [game.viewFor(before, viewer), game.eventsFor(events, viewer)];
          const all = frames(view, safe);
          expect(all.map(({ transfer }) => transfer)).toEqual(transfers(view, safe));
          expect(cardsOf(all.at(-1)?.layout ?? view)).toEqual(cardsOf(game.viewFor(after, viewer)));
        }
      }
    });
  });

  test("seatsToAsk has exactly the seats with a move, and those on turn last", () => {
    forAll(variantTrials(plain), cases(3, 24), ({ variants, ...trial }) => {
      const game = gameWith(plain, variants);
      for (const { after } of walk(game, trial, 80)) {
        const [asked, must] = [seatsToAsk(game, after), game.toAct(after)];
        expect(new Set(asked)).toEqual(new Set(game.legalMoves(after).map(({ player }) => player)));
        expect(asked.slice(asked.length - must.length)).toEqual(must);
      }
    });
  });
});

test("those who may jump in are asked clockwise from the turn, and only a state tells who", () => {
  const rest = { pile: ["5C", "5D", "5H"], rules: { jumpIn: true, decks: 2 }, turn: 2 };
  const state = withHands(palace, ["5S 9D", "5C", "KC", "5S"], rest);
  expect(seatsToAsk(palace, state)).toEqual([3, 0, 1, 2]);
  expectError(() => seatsToAsk(palace, palace.viewFor(state, 0)), "invalid-state", "a state is needed");
});

test("seatsIn leaves out those who went out or resigned", () => {
  const state = palace.fromPosition({
    players: [{}, { hand: ["4D"] }, { hand: ["5D"] }, { hand: ["6D"] }],
    turn: 1,
    rules: { playOn: true },
  });
  expect(seatsIn(palace, palace.viewFor(palace.resign(state, 2).state, null))).toEqual([1, 3]);
});

test("a face-up twin joins the last hand card, but is no move alone", () => {
  const rules = { decks: 2, joinFaceUp: true };
  const state = palace.fromPosition({
    players: [{ hand: ["7H"], faceUp: ["7H", "7S"] }, { hand: ["4D"] }],
    rules,
  });
  const spelt = (...cards) =>
    select(
      palace,
      palace.viewFor(state, 0),
      cards.map((card) => ({ card })),
    ).moves.map(palace.formatMove);
  expect([spelt("7S"), spelt("7H", "7H"), spelt("7H", "7H", "7H")]).toEqual([[], ["play 7H 7H"], []]);
});

test("select takes a card before its spot, offers a spectator nothing and refuses what is no pick", () => {
  const state = withHands(kingsCorner, ["KH 4D", "5C"]);
  const view = kingsCorner.viewFor(state, 0);
  expect(select(kingsCorner, view, []).moves).toEqual([{ type: "endTurn", player: 0 }]);
  expect(select(kingsCorner, view, [{ spot: "NE" }, { card: "KH" }])).toEqual({ next: [], moves: [] });
  expect(select(kingsCorner, kingsCorner.viewFor(state, null), [])).toEqual({ next: [], moves: [] });
  for (const picks of [
    "KH",
    ["KH"],
    [{}],
    [{ card: "KH", spot: "N" }],
    [{ card: "??" }],
    new Array(201).fill({ card: "KH" }),
  ])
    expectError(() => select(kingsCorner, view, picks), "invalid-options", "picks");
  expectError(() => select(kingsCorner, state, []), "invalid-state", "viewFor");
});

test("a layout shares what did not change, is no view, and leaves the caller's copy alone", () => {
  const state = withHands(palace, ["TH 9D", "5C"], { pile: ["4C"] });
  const events = palace.eventsFor(palace.step(state, moveOf(palace, "0 play TH")).events, 0);
  const view = palace.viewFor(state, 0);
  const [first, second] = frames(view, events).map(({ layout }) => layout);
  expect(first.burned).toBe(view.burned);
  expect(second.players).toBe(first.players);
  expectError(() => palace.legalMoves(first), "invalid-state");
  const copy = viaJson(view);
  expect(frames(copy, events)).toEqual(frames(view, events));
  expect(Object.isFrozen(copy.burned)).toBe(false);
});
