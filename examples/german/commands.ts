// The German that players may type for `readMove`. It also reads the catalogue's cards, ranks, spots and move labels.
import { NUMBERS } from "./words";

const ENGLISH_NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** The words between a move and its choice, as in "Joker als König". */
const BEFORE_CHOICE = ["mit", "gegen", "als", "als ein", "als eine", "als einen"];

/** Each English phrase, with the German phrases that stand for it. */
const PHRASES: Readonly<Record<string, readonly string[]>> = {
  play: ["spiele", "spiel"],
  lay: ["lege", "leg"],
  move: ["verschiebe", "schiebe"],
  "pick up": ["nimm", "nehme", "nehmen", "aufnehmen", "Stapel nehmen", "Stapel aufnehmen"],
  flip: ["decke", "aufdecken", "umdrehen"],
  "flip stock": ["Talon", "Talon aufdecken", "Glückskarte"],
  pass: ["passe", "passen", "Ende", "fertig", "Zug beenden"],
  keep: ["behalten", "bereit"],
  // `readMove` looks for the verb at the start. These come last, and the cards or the spots say enough without them.
  "": [
    "spielen",
    "legen",
    "verschieben",
    "offen",
    "hin",
    "hinlegen",
    "ich",
    "den",
    "die",
    "das",
    "und",
    ...BEFORE_CHOICE,
  ],
  on: ["auf", "nach"],
  from: ["von"],
  pile: ["Stapel"],
  one: ["ein", "eine", "einen"],
  both: ["beide"],
  all: ["alle"],

  clubs: ["Kreuz"],
  diamonds: ["Karo"],
  hearts: ["Herz"],
  spades: ["Pik"],
  jack: ["B", "einen Buben"],
  queen: ["D"],
  king: ["Koenig"],
  jacks: ["Buben"],
  queens: ["Damen"],
  kings: ["Könige", "Koenige"],
  aces: ["Asse"],
  // The plural of "Joker" is the same word, so only a number shows it.
  "two jokers": ["zwei Joker", "beide Joker"],
  "three jokers": ["drei Joker"],
  "four jokers": ["vier Joker"],

  N: ["Nord", "Norden"],
  E: ["Ost", "Osten"],
  S: ["Süd", "Süden", "Sued", "Sueden"],
  W: ["Westen"],
  NE: ["Nordost", "Nordosten"],
  SE: ["Südost", "Südosten", "Suedost", "Suedosten"],
  SW: ["Südwest", "Südwesten", "Suedwest", "Suedwesten"],
  NW: ["Nordwest", "Nordwesten"],
};

/** The numbers and their plurals: "sieben", "Siebenen", "7er". */
const numbers = NUMBERS.flatMap((german, i) => {
  const english = ENGLISH_NUMBERS[i]!;
  const plural = english === "six" ? "sixes" : `${english}s`;
  return [
    [german, english],
    [`${german}en`, plural],
    [`${i + 2}er`, plural],
  ];
});

/** Each German phrase, with the English that it stands for. */
export const commands: Readonly<Record<string, string>> = Object.fromEntries([
  ...numbers,
  ...Object.entries(PHRASES).flatMap(([english, phrases]) => phrases.map((german) => [german, english])),
]);
