import type { Catalogue, KingsCorner } from "cardshed";

type Parts = Required<Catalogue<KingsCorner>>;

/** Kings Corner's options, for a form. */
export const options: Required<Parts["options"]> = {
  scoring: {
    label: "Wertung",
    description:
      "Was übrige Handkarten kosten: Könige 10 und alle anderen 1, ihre Augen, oder Asse besonders viel.",
    values: { kings: "Könige 10, alle anderen 1", faceValue: "Nach Augen", highAces: "Teure Asse" },
  },
  draw: {
    label: "Wann gezogen wird",
    description: "Man zieht am Ende seines Zugs oder zu Beginn.",
    values: { end: "Am Ende des Zugs", start: "Zu Beginn des Zugs" },
  },
  drawCount: {
    label: "Gezogene Karten",
    description: "Wie viele Karten man pro Zug zieht.",
  },
  kings: {
    label: "König zurückhalten",
    description:
      "Einen König zu behalten, obwohl eine Ecke frei ist, ist erlaubt, kostet Punkte oder ist verboten.",
    values: { optional: "Ist erlaubt", penalty: "Kostet Punkte", forced: "Ist verboten" },
  },
  kingPenalty: {
    label: "Strafpunkte pro König",
    description: "Was jeder zurückgehaltene König kostet, falls er Punkte kostet.",
  },
  mustPlay: {
    label: "Legezwang",
    description: "Solange man legen oder verschieben kann, darf man den Zug nicht beenden.",
  },
  idleLap: {
    label: "Wenn alle gepasst haben",
    description: "Wer legen kann, muss es dann tun, oder das Spiel endet.",
    values: { forcesPlay: "Wer kann, muss legen", ends: "Das Spiel endet" },
  },
  openingKings: {
    label: "Könige beim Geben",
    description: "Ein König, der beim Geben an einer Seite landet, bleibt dort oder kommt in eine Ecke.",
    values: { stay: "Bleiben an der Seite", corner: "Kommen in eine Ecke" },
  },
  clearFullCorners: {
    label: "Volle Ecken abräumen",
    description: "Eine Ecke, die beim Ass angekommen ist, wird abgeräumt.",
  },
  handSize: {
    label: "Handkarten",
    description: "Wie viele Karten jeder bekommt.",
  },
  decks: {
    label: "Kartenspiele",
    description: "Wie viele Kartenspiele zusammengemischt werden.",
  },
};

/** Kings Corner's named rule sets. */
export const presets: Required<Parts["presets"]> = {
  pagat: {
    label: "Pagat",
    description: "Die Regeln von pagat.com: Das Spiel endet, wenn der Talon leer ist und alle gepasst haben.",
  },
  bicycle: {
    label: "Bicycle",
    description: "Die Regeln von Bicycle: Man zieht zu Beginn seines Zugs eine Karte.",
  },
  gatherTogether: {
    label: "Gather Together",
    description:
      "Die Regeln von Gather Together Games: Man zieht zu Beginn des Zugs, und Könige kommen beim Geben in die Ecken.",
  },
};
