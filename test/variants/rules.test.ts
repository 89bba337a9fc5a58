// What the shipped variants do beyond test/fixtures/cases/variants.jsonl, above all where they meet.
import {
  createFormatter,
  createMatch,
  formatCard,
  kingsCorner,
  palace,
  recordDeal,
  seatsToAsk,
} from "cardshed";
import { describeChoice, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { after, listed, moveOf, withHands } from "../support/games";

/** A Palace position under some variants, with ways to go on from it. */
function at(variants, hands, pile = "", { rules, ...rest } = {}) {
  const game = gameWith(palace, variants);
  const state = withHands(game, hands, {
    pile: pile.split(" ").filter(Boolean),
    rules: { jokers: 2, ...rules },
    ...rest,
  });
  const play = (...moves) => after(game, state, ...moves);
  return {
    game,
    state,
    play,
    legal: (...moves) => listed(game, play(...moves)),
    refusal: (...moves) => game.checkMove(play(...moves.slice(0, -1)), moveOf(game, moves.at(-1))).message,
    log: (move) => game.step(state, moveOf(game, move)).events.map((event) => game.formatEvent(event)),
  };
}

describe("attack", () => {
  const answers = { rank: "Q", answers: ["9"] };

  test("the previous seat follows the direction of play", () => {
    const victim = (direction) =>
      at({ attack: { victim: "previous" } }, ["XR 4D", "KC", "6C", "7C"], "5C", { direction })
        .play("0 play XR")
        .players.findIndex(({ hand }) => hand.includes("5C"));
    expect([1, -1].map(victim)).toEqual([3, 1]);
  });

  test("a flipped card attacks the next seat, and asks nothing", () => {
    const game = gameWith(palace, { attack: { victim: "chosen" } });
    const players = [{ faceDown: ["XR", "4D"] }, { hand: ["KC"] }, { hand: ["6C"] }];
    const state = after(game, game.fromPosition({ players, pile: ["5C"], rules: { jokers: 2 } }), "0 flip 0");
    expect([state.players[1].hand, state.turn]).toEqual([["KC", "5C", "XR"], 2]);
  });

  test("no victim is chosen when the pile would be empty", () => {
    expect(at({ attack: { victim: "chosen", leaves: true } }, ["XR 4D", "KC"]).legal()).toEqual([
      "play 4D",
      "play XR",
    ]);
  });

  test("nothing gets round it but an answer or a pick-up", () => {
    const variants = { attack: answers, runs: true, setGoesAnywhere: { count: 2 }, swapHands: true };
    const hands = ["QD 4D", "9C TC JC 2H 5H 5S", "QC QH QS"];
    const table = at(variants, hands, "5C", {
      rules: { jumpIn: true, chanceCard: true, handSize: 1 },
      stock: ["AS"],
    });
    expect(table.legal("0 play QD")).toEqual(["play 9C", "flipStock", "pickUp"]);
    expect(table.play("0 play QD", "1 play 9C").players[2].hand).toEqual(["QC", "QH", "QS"]);
    expect(table.refusal("0 play QD", "1 play 2H")).toEqual(expect.stringContaining("You are under attack"));
    expect(table.refusal("0 play QD", "2 play QC QH QS")).toBe(
      "Attack card: Its victim must answer it or take the pile",
    );
  });

  test("nor does a flip that a user's variant lets fit", () => {
    const game = gameWith(palace, { attack: answers }).withVariants({ name: "anything", fits: () => true });
    const state = game.fromPosition({ players: [{ hand: ["QD", "4D"] }, { faceDown: ["KC", "3C"] }] });
    expect(after(game, state, "0 play QD", "1 flip 0").players[1].hand).toEqual(["QD", "KC"]);
  });

  test("it goes on if another seat resigns", () => {
    const { game, play } = at({ attack: answers }, ["QD 4D", "AC", "KC"]);
    expect(listed(game, game.resign(play("0 play QD"), 2).state)).toEqual(["pickUp"]);
  });

  test("its log says who attacked whom", () => {
    expect(at({ attack: { leaves: true } }, ["XR 4D", "KC"], "5C").log("0 play XR")).toEqual([
      "Seat 0 played XR",
      "Attack card: XR left the game",
      "Seat 0 attacked Seat 1",
      "Seat 1 picked up a card",
      "Seat 0 to play",
    ]);
  });
});

describe("a declared card", () => {
  test("is that rank for other variants, and for a refusal's advice", () => {
    const table = at({ declaredWild: true, unbeatable: true }, ["XR 4D", "JC AC 5C"], "3D");
    expect(table.legal("0 play XR choose J")).toEqual(["play JC"]);
    expect(table.refusal("0 play XR choose K", "1 play 5C")).toBe(
      "5C does not fit on XR: play a king or higher",
    );
    expect(table.game.situation(table.play("0 play XR choose K"), 1).toBeat).toBe("KH");
  });

  test("keeps its rank under a twin that was declared see-through, and loses it with the pile", () => {
    const rules = { decks: 2, specials: { 3: ["transparent"] } };
    const table = at({ declaredWild: true }, ["XR 9C AC", "XR 4D"], "4C", { rules });
    expect(table.legal("0 play XR choose K", "1 play XR choose 3")).toEqual(["play AC"]);
    expect(
      table.play("0 play XR choose A", "1 play XR choose 2", "0 play AC", "1 pickUp").variantData
        .declaredWild,
    ).toEqual({ declared: [] });
  });
});

test("a choice has a question and labels, in any language", () => {
  const { game, state } = at({ swapHands: true, declaredWild: true }, ["9H XR 4D", "5C", "6C"]);
  expect(
    describeChoice(game, game.viewFor(state, 0), moveOf(game, "0 play 9H choose 2"), {
      names: ["a", "b", "c"],
    }),
  ).toEqual({
    variant: "swapHands",
    question: "Whose hand do you take?",
    choices: [
      { choice: "1", label: "b" },
      { choice: "2", label: "c" },
    ],
  });
  const messages = {
    variants: {
      declaredWild: { question: "Was?", choice: ({ choice, settings }) => settings.rank + choice },
    },
  };
  const asked = describeChoice(game, state, moveOf(game, "0 play XR"), { messages });
  expect([asked.question, asked.choices.length, asked.choices[0].label]).toEqual(["Was?", 13, "X2"]);
  expect(describeChoice(game, state, moveOf(game, "0 play 4D"))).toBeUndefined();
});

test("a refusal and a log line name a variant in the catalogue's words", () => {
  const { game, state } = at({ noLead: true, invert: true }, ["2H 9D", "5C"]);
  const variants = {
    noLead: { label: "Nicht zuerst", veto: "Nimm eine andere" },
    invert: { event: () => "Abwärts" },
  };
  const { refusal, event } = createFormatter(game, { card: formatCard, messages: { variants } });
  expect(refusal(game.checkMove(state, moveOf(game, "0 play 2H")))).toBe("Nicht zuerst: Nimm eine andere");
  expect(game.step(state, moveOf(game, "0 play 9D")).events.map(event)).toContain("Abwärts");
});

test("a refusal gives only advice that holds", () => {
  expect(at({ unbeatable: true }, ["5H 6H", "5C"], "JD").refusal("0 play 5H")).toBe(
    '5H does not fit on JD under the house rule "Unbeatable card"',
  );
  expect(at({ unbeatable: true }, ["5H 6H", "5C"], "9D").refusal("0 play 5H")).toBe(
    "5H does not fit on 9D: play a 9 or higher",
  );
  const wild = gameWith(kingsCorner, { wildRank: true });
  const state = withHands(wild, ["5H 6H", "5C"], { piles: { N: ["9C"] } });
  expect(wild.checkMove(state, moveOf(wild, "0 play 5H N")).message).toContain("it takes a red 8");
  const anyCorner = kingsCorner.withVariants({
    name: "queens",
    fits: ({ card }, usual) => usual || card[0] === "Q",
  });
  expect(
    anyCorner.checkMove(withHands(anyCorner, ["5H", "5C"]), moveOf(wild, "0 play 5H NE")).reason.kind,
  ).toBe("spot-refuses");
});

test("only a card that was really drawn may be laid, even after a swap", () => {
  const table = at({ layDrawnCard: true, swapHands: true }, ["9H 4D 5D", "9C 9D", "KC"], "3D", {
    stock: ["AS", "9S"],
  });
  const swapped = table.play("0 play 9H choose 1");
  expect(listed(table.game, table.game.viewFor(swapped, 0))).toEqual([
    "play 9S choose 1",
    "play 9S choose 2",
  ]);
  expect(seatsToAsk(table.game, swapped)).toEqual([0, 1]);
  expect(seatsToAsk(table.game, table.play("0 play 9H choose 2", "1 play 9C choose 2"))).toEqual([2]);
});

test("a run lands by its last card, which alone has its effect", () => {
  expect(at({ runs: true }, ["9H TH JH 4D", "5C"], "5D").play("0 play 9H TH JH").pile).toHaveLength(4);
  const moved = at({ runs: true, bottomToTop: { rank: "J" } }, ["9H TH JH 4D", "5C"], "5D").play(
    "0 play 9H TH JH",
  );
  expect([moved.pile, moved.turn]).toEqual([["9H", "TH", "5D"], 1]);
  expect(at({ runs: true, noLead: true }, ["2H 3H 4H", "5C"]).legal()).toEqual(["play 3H", "play 4H"]);
});

test("no variant's card gets round noSpecialFinish, or asks a choice on the way", () => {
  for (const [name, card] of [
    ["swapHands", "9H"],
    ["chooseNext", "QH"],
    ["invert", "9H"],
    ["unbeatable", "JH"],
    ["declaredWild", "XR"],
    ["bottomToTop", "XR"],
  ]) {
    const state = at({ noSpecialFinish: true, [name]: true }, [card, "5C", "6C"], "4D").play(
      `0 play ${card}`,
    );
    expect([state.players[0].hand, state.turn], name).toEqual([["4D", card], 1]);
  }
  expect(at({ noSpecialFinish: true }, ["9H", "5C"], "4D").play("0 play 9H").out).toEqual([0]);
});

test("nor does a swap that empties its player's hand", () => {
  const game = gameWith(palace, { swapHands: true, noSpecialFinish: true });
  const players = [{ hand: ["9C", "4D"] }, { faceUp: ["3C"] }, { hand: ["4S"] }];
  const state = after(game, game.fromPosition({ players, pile: ["5D"] }), "0 play 9C choose 1");
  expect([state.out, state.players[0].hand]).toEqual([[], ["5D", "9C"]]);
});

test("a declared rank may be typed as people write it", () => {
  const table = at({ declaredWild: true }, ["XR 4D", "5C"]);
  for (const word of ["10", "t", "ten"])
    expect(table.play(`0 play XR choose ${word}`)).toEqual(table.play("0 play XR choose T"));
});

test("a run that does not fit is not told only that its ranks differ", () => {
  expect(at({ runs: true }, ["4C 5C 6C", "5H"], "KD").refusal("0 play 4C 5C 6C")).toContain(
    "The lowest card of that run does not fit",
  );
});

test("a barred card leads if it is the only play, whatever else the player could do", () => {
  const table = at({ noLead: true }, ["2H TH", "5C"], "", { rules: { chanceCard: true }, stock: ["AS"] });
  expect(table.legal()).toEqual(["play 2H", "play TH", "flipStock"]);
});

test("the order stays upside down without resets, and a second card turns it back", () => {
  const table = at({ invert: { resets: false } }, ["9H 9S 8S 4D", "KC 9D"], "3D");
  expect(table.play("0 play 9H", "1 play 9D").variantData.invert).toBe(false);
  const kept = at({ invert: { resets: false } }, ["9H 8S 4D", "KC"], "3D");
  expect(kept.legal("0 play 9H", "1 pickUp", "0 play 8S")).toEqual(["play 3D"]);
});

test("a set that reverses once still skips for each card", () => {
  const rules = { specials: { 5: ["reverse", "skip"] } };
  const state = at({ reverseOnce: true }, ["5H 5S 4D", "6C", "7C", "8C"], "", { rules }).play("0 play 5H 5S");
  expect([state.direction, state.turn]).toEqual([-1, 1]);
});

test("the lowest face-up card starts, with or without arranging", () => {
  const game = gameWith(palace, { faceUpStarts: true });
  for (let seed = 0; seed < 10; seed++) {
    let state = game.deal({ players: 4, seed, rules: { setup: seed % 2 ? "none" : "swap" } });
    while (state.phase === "arrange") state = game.applyMove(state, game.legalMoves(state).at(-1));
    const lowest = state.players.map(({ faceUp }) =>
      Math.min(...faceUp.map((card) => "3456789TJQKA2".indexOf(card[0]))),
    );
    expect(state.turn).toBe(lowest.indexOf(Math.min(...lowest)));
  }
  const bare = { players: 3, seed: 4, rules: { tableSize: 0 } };
  expect(game.deal(bare).turn).toBe(palace.deal(bare).turn);
});

test("a hand that a swap has emptied takes up its face-up cards", () => {
  const game = gameWith(palace, { swapHands: true, takeUpFaceUp: true });
  const state = game.fromPosition({
    players: [
      { hand: ["9H"], faceDown: ["3C"] },
      { hand: ["5C"], faceUp: ["KC"] },
    ],
  });
  expect(after(game, state, "0 play 9H choose 1").players.map(({ hand }) => hand)).toEqual([["5C"], ["KC"]]);
});

describe("Kings Corner", () => {
  test("partners win a match together, for chips too", () => {
    const game = gameWith(kingsCorner, { partnerships: true, chips: true });
    const score = game.score(after(game, withHands(game, ["KH", "5C", "KS 4D", "6C 7C"]), "0 play KH NE"));
    expect(score.points).toEqual([-5, 5, -5, 5]);
    expect(recordDeal(createMatch({ players: 4, deals: 1 }), score).winners).toEqual([0, 2]);
  });

  test("a turn without a move costs a chip, also after the seat on turn has resigned", () => {
    const game = gameWith(kingsCorner, { chips: true });
    const moved = after(game, withHands(game, ["KH 4D", "5C", "6C"]), "0 play KH NE");
    expect(after(game, moved, "0 endTurn", "1 endTurn").variantData.chips.paid).toEqual([1, 2, 1]);
    expect(after(game, game.resign(moved, 0).state, "1 endTurn").variantData.chips.paid).toEqual([2, 2, 1]);
  });

  test("a partner who resigns wins neither the deal nor the match", () => {
    const game = gameWith(kingsCorner, { partnerships: true });
    const state = withHands(game, ["9C", "7C 8C", "4D", "5D 6D 2D"], { piles: { N: ["TD"] } });
    const score = game.score(after(game, game.resign(state, 2).state, "0 play 9C N"));
    expect([score.winners, recordDeal(createMatch({ players: 4, deals: 1 }), score).winners]).toEqual([
      [0],
      [0],
    ]);
  });

  test("a seat that resigns pays a chip a card, whatever the cards would score", () => {
    const game = gameWith(kingsCorner, { chips: true });
    const state = withHands(game, ["KC KD", "7C 8C", "9C"], { piles: { N: ["TD"] }, turn: 2 });
    expect(game.score(after(game, game.resign(state, 0).state, "2 play 9C N")).points).toEqual([3, 3, -6]);
  });

  test("a seat that is left alone takes the pot", () => {
    const game = gameWith(kingsCorner, { chips: true });
    expect(game.score(game.resign(withHands(game, ["4D", "5C 6C"]), 0).state).points).toEqual([2, -2]);
  });

  test("drawUntilPlay stops at a card that fits under the other variants, and spares a seat that moved", () => {
    const game = gameWith(kingsCorner, { drawUntilPlay: true, wildRank: true });
    const rest = { piles: { N: ["9C"], E: ["9S"], S: ["3C"], W: ["3S"] }, stock: ["8D", "JD", "QD", "QH"] };
    expect(after(game, withHands(game, ["5C", "6C"], rest), "0 endTurn").stock).toEqual(["8D"]);
    expect(
      after(game, withHands(game, ["5C 8H", "6C"], rest), "0 play 8H N", "0 endTurn").stock,
    ).toHaveLength(3);
  });
});
