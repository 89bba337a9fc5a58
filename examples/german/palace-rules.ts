import type { PalaceEffect, PalaceRules, PalaceSentences } from "cardshed";
import { asSubject, listed, plural, rankName, soManyCards, startWith } from "./words";

const EFFECTS: Readonly<Record<PalaceEffect, string>> = {
  wild: "passt immer",
  reset: "lässt jede Karte folgen",
  burn: "räumt den Stapel ab",
  lower: "verlangt denselben oder einen niedrigeren Wert",
  transparent: "ist durchsichtig (es zählt die Karte darunter)",
  skip: "lässt den Nächsten aussetzen",
  reverse: "dreht die Spielrichtung um",
  again: "bringt dich noch einmal an die Reihe",
};

const OPENINGS: Readonly<Record<PalaceRules["opening"], string>> = {
  any: "",
  lowest: " und muss seinen niedrigsten Wert ausspielen",
  turnUp: " und legt auf eine Karte, die vom Talon aufgedeckt wird",
};

/** Palace's rules, for a help screen. */
export const rules: Required<PalaceSentences<PalaceRules>> = {
  goal: ({ playOn }) =>
    playOn
      ? "Werde alle deine Karten los. Wer als Letzter noch welche hat, verliert."
      : "Werde als Erster alle deine Karten los.",
  pack: ({ withoutRanks }) => `Gespielt wird ohne ${listed(withoutRanks.map(plural), "und")}.`,
  setup: ({ setup }) =>
    setup === "swap"
      ? "Vor dem Spiel darfst du Handkarten gegen deine offenen Karten tauschen: Lege die besten offen hin."
      : "Vor dem Spiel wählst du, welche Handkarten du offen hinlegst: Nimm die besten.",
  starter({ starter, opening, lowest }) {
    const from = `(gezählt ab ${rankName(lowest)})`;
    const who = {
      lowestInHand: `die niedrigste Handkarte hat ${from}`,
      firstDealt: `beim Geben zuerst die niedrigste Karte bekommen hat ${from}`,
      dealerLeft: "links vom Geber sitzt",
      dealerRight: "rechts vom Geber sitzt",
    }[starter];
    return `Wer ${who}, fängt an${OPENINGS[opening]}.`;
  },
  opening: ({ opening }) =>
    opening === "lowest"
      ? "Wer anfängt, muss seinen niedrigsten Wert ausspielen."
      : "Wer anfängt, legt auf eine Karte, die vom Talon aufgedeckt wird.",
  starterSkipsWild: "Beim Anfangen gelten Karten, die immer passen, als die höchsten.",
  play: "Wenn du dran bist, legst du eine oder mehrere Karten eines Werts, mindestens so hoch wie die oberste Karte. Das Ass ist am höchsten.",
  sets: "Wenn du dran bist, legst du eine oder mehrere Karten eines Werts.",
  fit: "Eine Karte muss mindestens so hoch sein wie die oberste Karte. Das Ass ist am höchsten.",
  pickUp({ pickUpAnyTime, takeFaceUp, tableSize }) {
    const also =
      takeFaceUp && tableSize > 0 ? " Spielst du schon deine offenen Karten, nimmst du eine davon mit." : "";
    return `${pickUpAnyTime ? "Kannst oder willst du nicht legen" : "Passt nichts"}, nimmst du den Stapel auf.${also}`;
  },
  chanceCard:
    "Du darfst es stattdessen mit der obersten Karte des Talons versuchen. Passt sie nicht, nimmst du den Stapel auf.",
  draw: ({ drawTo, handSize }) =>
    `Solange der Talon reicht, ziehst du nach dem Legen auf ${soManyCards(drawTo ?? handSize)} nach.`,
  tableCards:
    "Hast du keine Handkarten mehr, spielst du deine offenen Karten und deckst danach die verdeckten einzeln auf.",
  joinFaceUp:
    "Ist der Talon leer, darfst du zu deinen letzten Handkarten offene Karten desselben Werts legen.",
  special({ rank, specials, blocked }) {
    const does = specials[rank].map((effect) => EFFECTS[effect]);
    const never = blocked.length > 0 ? ` Nie darf darauf ${listed(blocked.map(asSubject), "oder")}.` : "";
    return `${startWith(rank)} ${listed(does, "und")}.${never}`;
  },
  setBurns: ({ burnCount, burnThroughTransparent }) =>
    `Liegen ${burnCount} Karten eines Werts obenauf, wird der Stapel abgeräumt${burnThroughTransparent ? ", auch wenn durchsichtige Karten dazwischenliegen" : ""}.`,
  jumpIn: "Wer die dazu fehlenden Karten hat, darf sie außer der Reihe dazwischenwerfen.",
  burn: "Ein abgeräumter Stapel kommt aus dem Spiel, und wer ihn abgeräumt hat, legt noch einmal.",
  stalemate: ({ stalemateAfter }) =>
    `Nach ${stalemateAfter === 1 ? "einem Zug" : `${stalemateAfter} Zügen`} ohne Fortschritt gewinnt, wer die wenigsten Karten hat.`,
};
