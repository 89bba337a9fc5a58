import { createFormatter, kingsCorner, palace, readMove } from "cardshed";
import { gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, forAll, GAMES, walk, withHands } from "../support/games";
import { variantTrials } from "../support/shipped";

const names = ["You", "West", "Mary Ann", "Zoë", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"];

/** A function that gives the move which seat 0 means by some text, or else the message of the refusal. */
function readerFor(game, state, options = { names }) {
  return (text) => {
    const check = readMove(game, game.viewFor(state, 0), text, options);
    return check.ok ? game.formatMove(check.move) : check.message;
  };
}

/** Checks that each of some texts, which are separated by bars, gets the answer that it is listed under. */
function expectAnswers(read, textsByAnswer) {
  for (const [answer, texts] of Object.entries(textsByAnswer))
    for (const text of texts.split("|")) expect.soft(read(text), text).toBe(answer);
}

describe("Palace", () => {
  const state = withHands(palace, ["7H 7S 9D TH AC KD KS 4C", "5C"], { pile: ["5D"] });

  test("reads cards as people write them", () => {
    expectAnswers(readerFor(palace, state), {
      "play 7H":
        "7h|7|I play a 7|I'll play 7h|play 7|a 7|play my 7| 7H. |7♥|`7h`|/play 7h|7h please|play the seven of hearts|ＰＬＡＹ ７Ｈ",
      "play 7S": "7s",
      "play 7H 7S":
        "play two 7s|2 7s|7 7|7h7s|7s, 7h|7h and 7s|7h+7s|sevens|both 7s|all 7's|a pair of sevens|7's|my 7’s|two 7's",
      "play TH": "10|10h|ten|th",
      "play AC": "a|an ace",
      "play KD KS": "k's|kings|two kings",
    });
  });

  test("takes a spade that is spelt out as that card, and never as a plural", () => {
    expectAnswers(readerFor(palace, state), {
      "play 7S": "a 7 of spades|play a 7♠|a seven of spades|one 7s",
      "4♠ is not in your hand": "a 4♠|a four of spades",
    });
    const twoDecks = withHands(palace, ["7H 7H 7S 7S 7C", "5C"], { rules: { decks: 2 } });
    expectAnswers(readerFor(palace, twoDecks), {
      "play 7S 7S": "two 7♠|both 7♠|2x seven of spades",
      "play 7H 7H": "two 7h",
    });
  });

  test("does not play the card that is named as the one to play on", () => {
    expectAnswers(readerFor(palace, withHands(palace, ["7H 7D 9C", "5C"], { pile: ["3C", "7C"] })), {
      "play 7D": "7 on 7|put my 7 on the 7|7 on the pile",
      "play 7H": "7h on 7|play a 7h on a 7|7h -> 7c",
      "play 7D 7H": "two 7s on the 7|7h & 7d on 7c",
      '"7 on 9" is not a move that you can make now': "7 on 9",
    });
    const game = gameWith(palace, { declaredWild: true });
    const joker = withHands(game, ["XR 9C", "4C"], { pile: ["5C"], rules: { jokers: 2 } });
    expect(readMove(game, game.viewFor(joker, 0), "joker on the 5").reason.kind).toBe("choice-needed");
  });

  test("asks again when a number is both a seat and the end of another seat's name", () => {
    const game = gameWith(palace, { chooseNext: true });
    const numbered = { names: ["Player 1", "Player 2", "Player 3"] };
    const read = readerFor(game, withHands(game, ["QH 4C", "5C", "6C"]), numbered);
    expect(read("q 2")).toMatch(/Choose Player 2 or Player 3$/);
    expectAnswers(read, { "play QH choose 1": "q player 2", "play QH choose 2": "q 3|play QH choose 2" });
  });

  test("names the cause of a refusal", () => {
    expectAnswers(readerFor(palace, state), {
      "4♣ does not fit on 5♦: play a 5 or higher": "4|4c",
      "You do not have a queen": "q",
      '"keep" is not a move that you can make now': "keep",
      "You do not have three 7s": "three 7s",
      "8♥ is not in your hand": "8h",
      "7♥ 9♦ are not all of one rank": "7 9",
      "You have a card that fits: you may not pick up the pile": "pick up",
      '"hello" is not a move: name your cards, or say what you want to do': "hello",
    });
  });

  test("reads a pick-up, a flip and keeping the cards as dealt", () => {
    expectAnswers(readerFor(palace, withHands(palace, ["4C", "5C"], { pile: ["KD"] })), {
      pickUp: "pick up|pickup|Pick-up|take the pile|pick it up",
    });
    const blind = palace.fromPosition({ players: [{ faceDown: [null, "7H", "9D"] }, { hand: ["5C"] }] });
    expectAnswers(readerFor(palace, blind), {
      "flip 1": "flip|blind|flip a card|flip face down|flip 1|flip card 2",
      "flip 2": "flip 2|flip 3|flip card 3|flip the third card|Flip the third face-down card",
    });
    const dealt = palace.deal({ players: 2, seed: 1 });
    const { move } = readMove(palace, palace.viewFor(dealt, 0), "keep");
    expect(palace.applyMove(dealt, move).players[0].hand).toEqual(dealt.players[0].hand);
  });

  test("asks which suit is meant when a rule makes suits matter", () => {
    const game = gameWith(palace, { runs: true });
    expect(readerFor(game, withHands(game, ["7H 7S 8S", "5C"]))("7")).toBe(
      'That could mean "Play 7♥" or "Play 7♠"',
    );
  });

  test("reads a name or a rank as a choice, and otherwise asks the question", () => {
    const game = gameWith(palace, { attack: { victim: "chosen" }, declaredWild: { rank: "5" } });
    const choosing = withHands(game, ["XR 5H 5S 9C", "4C", "6C", "7C"], {
      pile: ["4D"],
      rules: { jokers: 2 },
    });
    expectAnswers(readerFor(game, choosing), {
      "play XR choose 1": "joker west|joker on West|joker 1|joker west.|joker west please",
      "play XR choose 2": "joker @Mary Ann|play XR choose 2",
      "play XR choose 3": "joker ZOË|joker zoe\u0308",
      "play 5H choose K": "5 as k|5h as a king",
      "play 5H choose T": "5h 10|5 as ten",
      "Who is attacked? Choose West, Mary Ann or Zoë": "joker|joker bob|joker you|joker as a joker",
    });
  });
});

test("a refusal for want of a choice holds the move, so that the answer can finish it", () => {
  const game = gameWith(palace, { chooseNext: true });
  const view = game.viewFor(withHands(game, ["QH 4C", "5C", "6C"]), 0);
  for (const text of ["q", "play QH", "q nobody", "play QH choose 7"]) {
    const { reason } = readMove(game, view, text, { names });
    expect([reason.kind, reason.move], text).toEqual([
      "choice-needed",
      { type: "play", player: 0, cards: ["QH"] },
    ]);
    const finished = readMove(game, view, `${game.formatMove(reason.move)} Mary Ann`, { names });
    expect(finished.move).toEqual({ ...reason.move, choice: "2" });
  }
});

describe("Kings Corner", () => {
  const piles = { N: ["8C"], E: ["9H"], S: ["KS"], W: ["8S"] };
  const read = readerFor(kingsCorner, withHands(kingsCorner, ["7H KD 6S", "5C"], { piles }));

  test("reads plays, moves of piles and the end of a turn", () => {
    expectAnswers(read, {
      "play 7H N": "7h north|play 7h north|7 n|7h on 8c",
      "play KD NE": "k ne|k north east|kd north-east|king in the corner|k in the north east corner",
      "movePile N E": "move N E|n to e|move the pile on north to east|move n|8c on 9h|move 8c to east",
      "movePile S NE": "move S NE|move south to north east|s to corner|move ks to the corner",
      endTurn: "pass|end|End turn|done|skip|I'm done",
    });
  });

  test("names the candidates, or the cause", () => {
    expectAnswers(read, {
      'That could mean "Play 7♥ at N" or "Play 7♥ at W"': "7h|7|7 on 8",
      "6♠ cannot be played anywhere": "6s",
      "7♥ does not fit on K♠: it takes a red queen": "7h south|7 s|7h s",
      "5♦ is not in your hand": "5d on 8c",
    });
  });

  test("tells a pile from a card in the hand, and its source from its target", () => {
    const sides = { N: ["8C"], E: ["7H", "6S"], S: ["2H"], W: ["2S"] };
    expectAnswers(readerFor(kingsCorner, withHands(kingsCorner, ["7D 7S", "5C"], { piles: sides })), {
      "movePile E N":
        "move the 7 pile to north|move pile 7 to n|put the 7 pile on the 8|move e on 8c|move to north from east|move to north|move 7 from east to north|e → n|move the pile at east to north|put the pile in e on the 8",
      "play 7D N": "7 north|7 on the north pile|7d north pile|play a 7d on the 8c|7d 8c",
      'That could mean "Play 7♦ at N" or "Move E to N"': "move 7 to north",
      "7♠ does not fit on 8♣: it takes a red 7": "a 7 of spades north",
      "8♣ does not fit on 6♠: it takes a red 5": "move to east from north|move north onto 6s",
      '"move the 6 pile to north" is not a move that you can make now': "move the 6 pile to north",
    });
  });

  test("reads a lone s as the south pile, and says why a pile does not fit", () => {
    const sides = { N: ["6H"], E: ["2C"], S: ["3D"], W: ["2D"] };
    expectAnswers(readerFor(kingsCorner, withHands(kingsCorner, ["5S 9D", "5C"], { piles: sides })), {
      "play 5S N": "5s|5 s n",
      "5♠ does not fit on 3♦: it takes a black 2": "5 s",
      "6♥ does not fit on 2♣: it takes a red ace": "move n to e|n e",
    });
  });
});

test("reads and answers in the words of a catalogue", () => {
  const messages = {
    ranks: { K: "König" },
    spots: { NE: "Nordost" },
    commands: { weiter: "pass" },
    "text-not-understood": "Wie bitte?",
  };
  expectAnswers(readerFor(kingsCorner, withHands(kingsCorner, ["KD 4C", "5C"]), { messages }), {
    "play KD NE": "könig nordost",
    endTurn: "Weiter",
    "Wie bitte?": "hallo",
  });
});

test("refuses a spectator, a seat that must wait, a finished game and text past the limit", () => {
  const state = withHands(palace, ["7H", "8C"]);
  const kindOf = (shown, seat, text) => readMove(palace, palace.viewFor(shown, seat), text).reason.kind;
  expect(kindOf(state, null, "7h")).toBe("only-watching");
  expect(kindOf(state, 1, "8")).toBe("not-your-turn");
  expect(kindOf(palace.resign(state, 1).state, 0, "7h")).toBe("game-over");
  expect(kindOf(state, 0, "7".repeat(1001))).toBe("text-too-long");
  for (const text of [undefined, null, 7, {}, ["7h"], Symbol("7h")])
    expect(kindOf(state, 0, text)).toBe("text-not-understood");
});

test.each(["7's ", "♠", "→", "ﷺ", "10 "])(
  "%s repeated up to the limit is refused, although it grows when read",
  (word) => {
    const view = palace.viewFor(withHands(palace, ["7H", "8C"]), 0);
    for (const length of [250, 600, 1000])
      expect(readMove(palace, view, word.repeat(length / word.length)).ok).toBe(false);
  },
);

test("a seat that was not dealt in is told so, whatever it tries", () => {
  const state = palace.deal({ players: 3, emptySeats: [2], seed: 1 });
  const { faceUp } = state.players[0];
  expect(readMove(palace, palace.viewFor(state, 2), "keep").reason.kind).toBe("not-dealt-in");
  expect(palace.checkMove(state, { type: "arrange", player: 2, faceUp }).reason.kind).toBe("not-dealt-in");
  expect(() => palace.resign(state, 2)).toThrow("You were not dealt in");
});

/** A move in the words that a chat user might pick, with every card named. */
function loosely({ type, cards, faceUp, card, from, to, choice }) {
  const verb = {
    flipStock: "try the stock",
    pickUp: "pick up",
    movePile: "move",
    endTurn: "pass",
    arrange: "lay",
  };
  const typed = (cards ?? faceUp ?? (card ? [card] : [])).map((one) => one.replace("T", "10"));
  const words = [type === "play" ? "" : (verb[type] ?? type), typed.join(", "), from, to && `to ${to}`];
  return [...words, choice && `choose ${choice}`].filter(Boolean).join(" ").toLowerCase();
}

describe.each(GAMES)("$id under any variants", (plain) => {
  test("every legal move can be typed in notation, by its label and loosely", () => {
    forAll(variantTrials(plain), cases(8, 60), (trial) => {
      const game = gameWith(plain, trial.variants);
      const label = createFormatter(game, { names }).move;
      // Reading a move labels all the others, so only the smaller choices of face-up cards are tried.
      for (const { before, move: made } of [...walk(game, trial, 120)].filter((_, i) => i % 12 === 0)) {
        const view = game.viewFor(before, made.player);
        const legal = game.legalMoves(view);
        for (const move of legal.length > 30 ? [] : legal) {
          for (const text of [game.formatMove(move), label(move)])
            expect(readMove(game, view, text, { names }), text).toEqual({ ok: true, move });
          const loose = readMove(game, view, loosely(move), { names });
          expect(loose, loosely(move)).toEqual({
            ok: true,
            move: move.type === "flip" ? legal.find(({ type }) => type === "flip") : move,
          });
        }
      }
    });
  });

  test("any text gets a legal move or a message, and never an error", () => {
    const word = fc.oneof(
      fc.constantFrom(
        ..."play pick up flip move keep all two 2 7 7s 10h k joker north NE on choose west 0 99 constructor __proto__ 1e9 -1".split(
          " ",
        ),
      ),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const texts = fc.array(fc.array(word, { maxLength: 5 }), { minLength: 20, maxLength: 20 });
    forAll(fc.tuple(variantTrials(plain), texts), cases(8, 100), ([trial, lists]) => {
      const game = gameWith(plain, trial.variants);
      const state = [...walk(game, trial, 15)].at(-1)?.before ?? game.deal(trial.deal);
      const view = game.viewFor(state, state.turn);
      for (const words of lists) {
        const check = readMove(game, view, words.join(" "), { names });
        if (check.ok) expect(game.checkMove(state, check.move).ok).toBe(true);
        else expect(check.message).not.toMatch(/^$|undefined|NaN|\[object/);
      }
    });
  });
});
