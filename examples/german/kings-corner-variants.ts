import type { KingsCorner } from "cardshed";
import type { VariantTranslations } from "cardshed/variants";
import { does, named } from "./players";
import { aRank, soManyCards, startWith } from "./words";

/** The variants that ship for Kings Corner. */
export const variants: Required<VariantTranslations<KingsCorner>> = {
  chips: {
    label: "Chips",
    description: "Gespielt wird um Chips statt um Punkte.",
    rule: "Es wird um Chips gespielt: Du zahlst einen als Einsatz, einen für jedes Passen und einen für jede übrige Karte. Wer fertig wird, bekommt den Pott. Als Punkte zählen nur die verlorenen Chips.",
    event: ({ detail }, words) =>
      `${does(words, (detail as { player: number }).player, "zahlt")} einen Chip fürs Passen`,
    status: ({ entry }) => `Im Pott liegen ${entry.pot} Chips`,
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
    event({ detail, settings: { rank } }, words) {
      const { player, victim } = detail as { player: number; victim: number };
      return `${does(words, player, "hat")} ${aRank(rank)} gelegt und ${named(words, victim, "dich")} damit zum Ziehen gezwungen`;
    },
  },
  drawUntilPlay: {
    label: "Ziehen, bis es passt",
    description: "Wer nichts gelegt hat, zieht, bis er eine passende Karte hat.",
    rule: "Beendest du deinen Zug, ohne zu legen oder zu verschieben, ziehst du, bis du eine passende Karte hast oder der Talon leer ist.",
    event: ({ detail }, words) =>
      `${does(words, (detail as { player: number }).player, "hat")} nichts gelegt: Es wird gezogen, bis eine Karte passt`,
    status: ({ entry }, words) =>
      `${does(words, Number(entry.seat), "muss")} in diesem Zug legen oder verschieben, sonst wird gezogen, bis eine Karte passt`,
  },
  noKingOnSide: {
    label: "Kein König an der Seite",
    description: "Ein König darf nicht auf eine leere Seite.",
    rule: "Nur ein König eröffnet eine Ecke. Auf eine leere Seite darf jede Karte außer einem König.",
  },
  partnerships: {
    label: "Partnerspiel",
    description: "Wer sich gegenübersitzt, gewinnt und punktet gemeinsam.",
    rule: "Du spielst mit deinem Gegenüber zusammen: Für beide gilt der bessere eurer Plätze und die Summe eurer Punkte.",
    status({ entry }, words) {
      const teams = (entry.teams as number[][]).map((team) =>
        team.map((seat) => named(words, seat, "du")).join(" und "),
      );
      return `Zusammen spielen: ${teams.join("; ")}`;
    },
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
