import type { KingsCorner } from "cardshed";
import type { VariantTranslations } from "cardshed/variants";
import { aRank, soManyCards, startWith } from "./words";

/** The variants that ship for Kings Corner. */
export const variants: Required<VariantTranslations<KingsCorner>> = {
  chips: {
    label: "Chips",
    description: "Gespielt wird um Chips statt um Punkte.",
    rule: "Stattdessen wird um Chips gespielt: Du zahlst einen als Einsatz, einen für jedes Passen und einen für jede übrige Karte. Wer fertig wird, bekommt den Pott. Als Punkte zählen die verlorenen Chips.",
    event: ({ detail }, { name }) =>
      `${name((detail as { player: number }).player)} passt und zahlt einen Chip`,
  },
  drawAttack: {
    label: "Strafkarten",
    description: "Bei einer bestimmten Karte muss der Nächste ziehen.",
    settings: {
      rank: { label: "Karte", description: "Der Wert, bei dem der Nächste ziehen muss." },
      count: { label: "Gezogene Karten", description: "Wie viele Karten der Nächste zieht." },
    },
    rule: ({ settings: { rank, count } }) =>
      `Legst du ${aRank(rank)}, muss der Nächste ${soManyCards(count)} ziehen.`,
  },
  drawUntilPlay: {
    label: "Ziehen, bis es passt",
    description: "Wer nichts gelegt hat, zieht, bis er eine passende Karte hat.",
    rule: "Beendest du deinen Zug, ohne zu legen oder zu verschieben, ziehst du, bis du eine passende Karte hast oder der Talon leer ist.",
  },
  noKingOnSide: {
    label: "Kein König an der Seite",
    description: "Ein König darf nicht auf eine leere Seite.",
    rule: "Ein König darf nicht auf eine leere Seite.",
  },
  partnerships: {
    label: "Partnerspiel",
    description: "Wer sich gegenübersitzt, gewinnt und punktet gemeinsam.",
    rule: "Du spielst mit deinem Gegenüber zusammen: Für beide gilt der bessere eurer Plätze und die Summe eurer Punkte.",
    unsuited: "Das geht nur mit einer geraden Zahl von Personen, mindestens zu viert",
  },
  wildRank: {
    label: "Wilde Karte",
    description: "Eine bestimmte Karte passt auf fast jeden Stapel, und jede Karte passt auf sie.",
    settings: { rank: { label: "Karte", description: "Der Wert, der fast überall passt." } },
    rule: ({ settings: { rank } }) =>
      `${startWith(rank)} passt auf jeden begonnenen Stapel, nur nicht auf ein Ass, und jede Karte passt darauf.`,
  },
};
