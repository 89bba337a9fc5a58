// The house rules and corrections of 2.0.0, where they meet each other and the older rules.
import { describeStatus, kingsCorner, palace } from "cardshed";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { after, expectError, listed, withHands } from "../support/games";

/** A game of Palace with these variants, and its state after some moves from a position. */
function played(variants, hands, rest, ...moves) {
  const game = gameWith(palace, variants);
  const state = after(game, withHands(game, hands, rest), ...moves);
  return { game, state, turn: state.turn, legal: listed(game, state) };
}

const JOKERS = { jokers: 2 };
const SEE_THROUGH = { jokers: 2, specials: { 8: ["wild", "transparent"] } };

describe("pickerLeads", () => {
  test("a failed flip, blind or off the stock, keeps the lead", () => {
    const game = gameWith(palace, { pickerLeads: true });
    const blind = game.fromPosition({ players: [{ faceDown: ["4C"] }, { hand: ["5C"] }], pile: ["KS"] });
    expect(after(game, blind, "0 flip 0").turn).toBe(0);
    const rest = { pile: ["KS"], stock: ["6C"], rules: { chanceCard: true } };
    expect(played({ pickerLeads: true }, ["4C", "5C"], rest, "0 flipStock").turn).toBe(0);
  });

  test("the victim of an attack leads, and so does a player who may not finish on a special card", () => {
    expect(
      played({ pickerLeads: true, attack: true }, ["XR 4C", "5C", "6C"], { rules: JOKERS }, "0 play XR").turn,
    ).toBe(1);
    expect(played({ pickerLeads: true, noSpecialFinish: true }, ["2C", "5C"], {}, "0 play 2C").turn).toBe(0);
  });
});

describe("burnPasses", () => {
  const fives = { pile: ["5H", "5D", "5S"] };

  test.each(["any", "set"])("by %s, a burn by a set passes the turn", (by) => {
    expect(played({ burnPasses: { by } }, ["5C 4C", "6C", "7C"], fives, "0 play 5C").turn).toBe(1);
  });

  test("the turn passes on from a player who jumped in, and in the direction of play", () => {
    const rest = { ...fives, rules: { jumpIn: true } };
    expect(played({ burnPasses: true }, ["4C", "6C", "5C 7C", "8C"], rest, "2 play 5C").turn).toBe(3);
    expect(played({ burnPasses: true }, ["TC 4C", "6C", "7C"], { direction: -1 }, "0 play TC").turn).toBe(2);
  });
});

describe("strictlyHigher", () => {
  test("wild and lower cards keep their rules", () => {
    const on = (top) =>
      played({ strictlyHigher: true }, ["2C 7C 9C", "4C"], { pile: [top], rules: { sevenForcesLower: true } })
        .legal;
    expect(on("2H")).toEqual(["play 2C", "play 7C", "play 9C"]);
    expect(on("7H")).toEqual(["play 2C", "play 7C"]);
    expect(on("9H")).toEqual(["play 2C"]);
  });

  test("holds for a declared rank, and while the order is upside down", () => {
    const hands = ["XR 9H 4C", "5C 9C KC"];
    expect(
      played({ strictlyHigher: true, declaredWild: true }, hands, { rules: JOKERS }, "0 play XR choose 9")
        .legal,
    ).toEqual(["play KC"]);
    expect(
      played({ strictlyHigher: true, invert: true }, hands, { rules: JOKERS }, "0 play 9H").legal,
    ).toEqual(["play 5C"]);
  });

  test("a large set still goes anywhere, its own rank included", () => {
    const variants = { strictlyHigher: true, setGoesAnywhere: { count: 2 } };
    expect(played(variants, ["6C 6D", "4C"], { pile: ["6H"] }).legal).toEqual(["play 6C 6D"]);
  });
});

describe("largestSet", () => {
  const one = { largestSet: { count: 1 } };

  test("does not limit a run", () => {
    expect(played({ ...one, runs: true }, ["4C 5C 6C", "9C"], {}).legal).toContain("play 4C 5C 6C");
  });

  test("limits a jump too", () => {
    const { game, state } = played(one, ["9C", "5C 5S 4C"], { pile: ["5H", "5D"], rules: { jumpIn: true } });
    expect(listed(game, game.viewFor(state, 1))).toEqual([]);
  });

  test("is refused with a rule that needs a larger set, by a message that names both", () => {
    const variants = { largestSet: { count: 3 }, setGoesAnywhere: true };
    for (const label of ["Largest set", "A set goes anywhere"])
      expectError(() => gameWith(palace, variants), "invalid-options", label);
  });
});

describe("loneTransparent", () => {
  test("the top card counts only while nothing else lies under it", () => {
    const on = (pile) =>
      played({ loneTransparent: true }, ["4C 9C", "5C"], { pile, rules: SEE_THROUGH }).legal;
    expect(on(["8H", "8S"])).toEqual(["play 9C"]);
    expect(on(["3H", "8S"])).toEqual(["play 4C", "play 9C"]);
  });

  test("a card declared as a see-through rank counts as that rank", () => {
    const variants = { loneTransparent: true, declaredWild: true };
    const { game, state, legal } = played(
      variants,
      ["XR 5C", "4C 9C"],
      { rules: SEE_THROUGH },
      "0 play XR choose 8",
    );
    expect(legal).toEqual(["play 9C"]);
    expect(describeStatus(game, game.viewFor(state, 1))).toMatchObject([{ kind: "declared", rank: "8" }]);
  });
});

test.each(["C", "D", "H", "S"])("under suitStarts the holder of the lowest rank in %s starts", (suit) => {
  const game = gameWith(palace, { suitStarts: { suit } });
  let ties = 0;
  for (let seed = 0; seed < 30; seed++) {
    const deal = { players: 5, seed, rules: { setup: "none" } };
    const { players, turn } = game.deal(deal);
    const holders = (start) =>
      [...players.keys()].filter((seat) => players[seat].hand.some((card) => card.startsWith(start)));
    const rank = [..."3456789"].find((lowest) => holders(lowest).length > 0);
    const usual = palace.deal(deal).turn;
    expect(turn).toBe(holders(rank + suit)[0] ?? usual);
    if (turn !== usual) ties++;
  }
  expect(ties).toBeGreaterThan(0);
});

describe("attack", () => {
  const attack = { rank: "Q", answers: ["3"], returns: true };
  const hands = ["QH 3H 4H", "3D KD", "6S"];

  test("an answer goes back and forth, and on to the next player if the attacker has resigned", () => {
    expect(played({ attack }, hands, {}, "0 play QH", "1 play 3D").turn).toBe(0);
    expect(played({ attack }, hands, {}, "0 play QH", "1 play 3D", "0 play 3H").turn).toBe(1);
    expect(played({ attack }, hands, {}, "0 play QH", "0 resign", "1 play 3D").turn).toBe(2);
  });

  test.each(["AC", "TC", "2C"])("a victim who finds %s in the stock picks it up with the pile", (card) => {
    const rest = { stock: [card], rules: { chanceCard: true, handSize: 1 } };
    const { state } = played({ attack }, hands, rest, "0 play QH", "1 flipStock");
    expect([state.players[1].hand.toSorted(), state.pile, state.turn]).toEqual([
      ["3D", "KD", "QH", card].sort(),
      [],
      2,
    ]);
  });
});

describe("the corrections", () => {
  test("a declared rank is what equalSkips, unbeatable and a card that forces lower see", () => {
    const declare = (variants, rank, ...moves) =>
      played(
        { declaredWild: true, ...variants },
        ["XR 4H", "5C JC KC", "6S", "7S"],
        { rules: { jokers: 2, sevenForcesLower: true, specials: { X: ["wild"] } } },
        `0 play XR choose ${rank}`,
        ...moves,
      );
    expect(declare({ equalSkips: true }, "J", "1 play JC").turn).toBe(3);
    expect(declare({ unbeatable: true }, "J").legal).toEqual(["play JC"]);
    expect(declare({}, "7").legal).toEqual(["play 5C"]);
  });

  test("swapping cards ask nothing when they are a player's last, from the hand or from the table", () => {
    const game = gameWith(palace, { swapHands: true });
    const movesWith = (own) =>
      listed(game, game.fromPosition({ players: [own, { hand: ["4C"] }], stock: [] }));
    expect(movesWith({ hand: ["9H", "9S"] }).sort()).toEqual([
      "play 9H 9S",
      "play 9H choose 1",
      "play 9S choose 1",
    ]);
    expect(movesWith({ faceUp: ["9H"], faceDown: [null] })).toEqual(["play 9H"]);
    expect(movesWith({ hand: ["9H"], faceDown: ["5C"] })).toEqual(["play 9H choose 1"]);
  });

  test("with three teams the game goes on until one is left", () => {
    const game = gameWith(kingsCorner, { partnerships: true });
    const start = withHands(game, ["2C", "3C", "4C", "5C", "6C", "7C"]);
    const twoTeams = after(game, start, "1 resign", "4 resign", "2 resign");
    expect(game.score(twoTeams).over).toBe(false);
    expect(game.score(after(game, twoTeams, "5 resign"))).toMatchObject({
      ending: "resigned",
      winners: [0, 3],
    });
  });
});
