import type { Catalogue, Palace } from "cardshed";

type Parts = Required<Catalogue<Palace>>;

/** Palace's options, for a form. */
export const options: Required<Parts["options"]> = {
  pickUpAnyTime: {
    label: "Freiwillig aufnehmen",
    description: "Man darf den Stapel auch aufnehmen, wenn man legen könnte.",
  },
  // No form has this field, so only a message about a wrong value shows it.
  sevenForcesLower: { label: "Unter die 7" },
  specials: {
    label: "Sonderkarten",
    description: "Was die einzelnen Werte bewirken, wenn sie gelegt werden.",
    values: {
      wild: "Passt immer",
      reset: "Alles passt darauf",
      burn: "Räumt den Stapel ab",
      lower: "Muss unterboten werden",
      transparent: "Durchsichtig",
      skip: "Aussetzen",
      reverse: "Richtungswechsel",
      again: "Noch einmal legen",
    },
  },
  blockedByLower: {
    label: "Beim Unterbieten verboten",
    description:
      "Werte, die nie auf eine Karte dürfen, die unterboten werden muss, auch wenn sie sonst immer passen.",
  },
  fourBurns: {
    label: "Gleiche Karten räumen ab",
    description: "Liegen genug Karten eines Werts obenauf, wird der Stapel abgeräumt.",
  },
  setup: {
    label: "Offene Karten",
    description:
      "Man tauscht sie mit Handkarten, wählt sie aus mehr Handkarten aus oder behält sie wie gegeben.",
    values: {
      swap: "Mit Handkarten tauschen",
      choose: "Aus mehr Handkarten wählen",
      none: "Behalten wie gegeben",
    },
  },
  starter: {
    label: "Wer anfängt",
    description:
      "Wer die niedrigste Handkarte hat, wer sie zuerst bekommen hat oder wer neben dem Geber sitzt.",
    values: {
      lowestInHand: "Niedrigste Handkarte",
      firstDealt: "Zuerst gegebene niedrige Karte",
      dealerLeft: "Links vom Geber",
      dealerRight: "Rechts vom Geber",
    },
  },
  opening: {
    label: "Erstes Ausspiel",
    description: "Beliebige Karten, der eigene niedrigste Wert oder passend zu einer aufgedeckten Karte.",
    values: { any: "Beliebige Karten", lowest: "Der niedrigste Wert", turnUp: "Auf eine aufgedeckte Karte" },
  },
  takeFaceUp: {
    label: "Offene Karte mit aufnehmen",
    description: "Wer schon seine offenen Karten spielt, nimmt eine davon mit dem Stapel auf.",
  },
  chanceCard: {
    label: "Glückskarte",
    description: "Statt zu legen, darf man es mit der obersten Karte des Talons versuchen.",
  },
  playOn: {
    label: "Verlierer ausspielen",
    description: "Es wird weitergespielt, bis nur noch einer Karten hat.",
  },
  handSize: {
    label: "Handkarten",
    description: "Wie viele Karten jeder auf die Hand bekommt.",
  },
  tableSize: {
    label: "Tischkarten",
    description: "Wie viele Karten jeder offen vor sich hat, und ebenso viele verdeckt.",
  },
  decks: {
    label: "Kartenspiele",
    description: "Wie viele Kartenspiele zusammengemischt werden.",
  },
  jokers: {
    label: "Joker",
    description: "Wie viele Joker jedes Kartenspiel hat.",
  },
  stalemateAfter: {
    label: "Patt nach",
    description: "Nach wie vielen Zügen ohne Fortschritt das Spiel endet.",
  },
  burnCount: {
    label: "Karten zum Abräumen",
    description: "Wie viele Karten eines Werts den Stapel abräumen.",
  },
  burnThroughTransparent: {
    label: "Abräumen trotz durchsichtiger Karten",
    description: "Gleiche Karten zählen auch zusammen, wenn durchsichtige dazwischenliegen.",
  },
  jumpIn: {
    label: "Dazwischenwerfen",
    description: "Wer mit gleichen Karten den Stapel abräumen kann, darf sie auch außer der Reihe legen.",
  },
  joinFaceUp: {
    label: "Offene Karten dazulegen",
    description: "Zu den letzten Handkarten darf man offene Karten desselben Werts legen.",
  },
  starterSkipsWild: {
    label: "Immer passende Karten fangen nicht an",
    description: "Bei der Frage, wer anfängt, gelten Karten, die immer passen, als die höchsten.",
  },
  drawTo: {
    label: "Nachziehen auf",
    description: "Auf wie viele Handkarten man nachzieht, wenn es nicht so viele sein sollen wie zu Beginn.",
  },
  withoutRanks: {
    label: "Aussortierte Werte",
    description: "Werte, die vor dem Mischen aussortiert werden.",
  },
};

/** Palace's named rule sets. */
export const presets: Required<Parts["presets"]> = {
  pagat: {
    label: "Pagat",
    description:
      "Die Regeln von pagat.com: Man darf jederzeit aufnehmen, und der Verlierer wird ausgespielt.",
  },
  backpacker: {
    label: "Backpacker",
    description:
      "Verbreitete Hausregeln: Die 3 ist durchsichtig, die 7 muss unterboten werden, bei der 8 setzt man aus, und der Verlierer wird ausgespielt.",
  },
};
