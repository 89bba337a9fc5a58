import { createFormatter, formatView, kingsCorner, palace, readMove, SPOTS } from "cardshed";
import { describeChoice, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { kingsCornerInGerman } from "../../examples/german/kings-corner";
import { palaceInGerman } from "../../examples/german/palace";
import { cases, walk, withHands } from "../support/games";
import { BUSY_RULES, namesOf } from "../support/shipped";

const names = ["Du", "Anna", "Jörg", "Uwe"];
const COMPASS = ["Norden", "Osten", "Süden", "Westen", "Nordosten", "Südosten", "Südwesten", "Nordwesten"];
const spotName = (spot) => COMPASS[SPOTS.indexOf(spot)];

/** A move as a sentence that a player might type, which is never its label. */
function sentenceFor(move, cardName) {
  const cards = (move.cards ?? move.faceUp ?? [move.card]).filter(Boolean).map(cardName).join(" und ");
  return {
    arrange: `Lege ${cards} offen hin`,
    play: `Ich spiele ${cards}${move.to ? ` nach ${spotName(move.to)}` : ""}`,
    flip: "aufdecken",
    flipStock: "Glückskarte",
    pickUp: `Nimm den Stapel${cards && ` mit ${cards}`} auf`,
    movePile: `Verschiebe den Stapel von ${spotName(move.from)} nach ${spotName(move.to)}`,
    endTurn: "Ich passe",
  }[move.type];
}

describe.each([
  { plain: palace, messages: palaceInGerman },
  { plain: kingsCorner, messages: kingsCornerInGerman },
])("$plain.id", ({ plain, messages }) => {
  test.each(namesOf(plain))(
    "a game under %s is typed in German, and reads well for a player named Du",
    (name) => {
      const game = gameWith(plain, { [name]: true });
      const options = { messages, names };
      const format = createFormatter(game, options);
      const deal = { players: 4, seed: name, rules: BUSY_RULES[plain.id] };
      const shown = [];
      for (const { before, move, events } of walk(game, { deal }, cases(25, 300))) {
        const view = game.viewFor(before, move.player);
        const chosen = describeChoice(game, view, move, options)?.choices.find(
          ({ choice }) => choice === move.choice,
        );
        const sentence = sentenceFor(move, format.cardName) + (chosen ? ` ${chosen.label}` : "");
        // Face-down cards are all alike, so a sentence need not say which.
        for (const text of [format.move(move), sentence])
          expect({ ...readMove(game, view, text, options).move, slot: 0 }, text).toEqual({
            ...move,
            slot: 0,
          });
        shown.push(formatView(game, view, options), ...game.eventsFor(events, 0).map(format.event));
      }
      // A verb after "Du" has its own ending, and the word starts a line unless it is someone's object.
      expect(shown.join("\n").match(/.*(\bDu (?!\p{L}+(st|zt)\b)|\bDu ist|[^:\n] Du\b).*/gu)).toBeNull();
    },
  );
});

test.each([
  ["Herz Sieben", "play 7H"],
  ["spiele eine 7", "play 7H"],
  ["zwei 7er", "play 7H 7S"],
  ["beide Siebenen legen", "play 7H 7S"],
  ["alle Buben", "play JC JD"],
  ["B♣", "play JC"],
  ["pik dame", "play QS"],
  ["D", "play QS"],
  ["Joker als König", "play XB choose K"],
  ["zwei Joker als eine 9", "play XB XR choose 9"],
  ["Stapel aufnehmen", "pickUp"],
])("Palace reads %s", (text, expected) => {
  const game = gameWith(palace, { declaredWild: true });
  const rules = { jokers: 2, pickUpAnyTime: true };
  const state = withHands(game, ["7H 7S JC JD QS XB XR", "5C"], { rules, pile: ["4C"] });
  const check = readMove(game, game.viewFor(state, 0), text, { messages: palaceInGerman });
  expect(check.ok ? game.formatMove(check.move) : check.message).toBe(expected);
});

test.each([
  ["7♥ O", "play 7H E"],
  ["Karo König nach Suedosten", "play KD SE"],
  ["7 auf Kreuz 8", "play 7H E"],
  ["N nach O", "movePile N E"],
  ["fertig", "endTurn"],
])("Kings Corner reads %s", (text, expected) => {
  const piles = { N: ["7D"], E: ["8C"], S: ["2H"], W: ["2S"] };
  const view = kingsCorner.viewFor(withHands(kingsCorner, ["7H KD", "5C"], { piles }), 0);
  const check = readMove(kingsCorner, view, text, { messages: kingsCornerInGerman });
  expect(check.ok ? kingsCorner.formatMove(check.move) : check.message).toBe(expected);
});
