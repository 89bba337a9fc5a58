import type { Catalogue, Palace } from "cardshed";
import { soManyCards } from "./words";

/** The reasons that a hint can give, in either game. */
export const why: Required<Required<Catalogue<Palace>>["why"]> = {
  goesOut: "Damit bist du fertig.",
  startsWayOut: "So wirst du fertig, bevor jemand anderes an die Reihe kommt.",
  onlyMove: "Du hast keine andere Wahl.",
  nothingFits: "Du hast keine Karte, die du legen kannst.",
  sheds: ({ count }) => `Damit wirst du ${soManyCards(count)} los.`,
  burns: "Das räumt den Stapel ab.",
  cannotBeBeaten: "Die Karten des Nächsten sind bekannt, und keine davon passt darauf.",
  playsAgain: "Danach bist du noch einmal dran.",
  keepsWild: ({ card }, words) => `So behältst du ${words.card(card)}, eine Karte, die immer passt.`,
  playsLowest: "Damit wirst du deine niedrigste passende Karte los.",
  takesChance: "Du versuchst dein Glück mit einer Karte, die niemand kennt.",
  takesPile: "So sparst du die Karten, die du legen könntest, für später auf.",
  strongestFaceUp: "So bleiben dir deine stärksten Karten für den Schluss.",
  setFaceUp: ({ count }) => `So liegen ${count} Karten eines Werts offen, die du zusammen spielen kannst.`,
  keepsInHand: ({ card }, words) => `So behältst du ${words.card(card)} spielbereit auf der Hand.`,
  opensCorner: "Damit eröffnet dein König eine Ecke.",
  makesPlaceFor: ({ card }, words) => `Darauf kannst du dann ${words.card(card)} legen.`,
  movesPile: "Das schafft Platz für einen neuen Stapel.",
  holdsBack: "So hältst du deine Karten zurück, und die anderen können nicht daran anlegen.",
};
