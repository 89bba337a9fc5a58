import type { OptionText, Palace, Rank, Words } from "cardshed";
import type { VariantTranslations } from "cardshed/variants";
import { aRank, asSubject, listed, plural, rankName, startWith } from "./words";

const VICTIMS = { next: "der Nächste", previous: "dein Vorgänger", chosen: "ein Mitspieler deiner Wahl" };

function rankSetting(description: string): OptionText {
  return { label: "Karte", description };
}

function seatLabel({ choice }: { readonly choice: string }, { name }: Words): string {
  return name(Number(choice));
}

function notInPack({ settings }: { readonly settings: { readonly rank: Rank } }): string {
  return `Es sind keine ${plural(settings.rank)} im Spiel: Nimm sie dazu oder wähle eine andere Karte`;
}

/** The variants that ship for Palace. */
export const variants: Required<VariantTranslations<Palace>> = {
  attack: {
    label: "Angriffskarte",
    description: "Bei einer bestimmten Karte muss ein anderer den Stapel aufnehmen.",
    settings: {
      rank: rankSetting("Der Wert, der angreift."),
      victim: {
        label: "Opfer",
        description: "Wer angegriffen wird.",
        values: { next: "Der Nächste", previous: "Der Vorgänger", chosen: "Ein Mitspieler nach Wahl" },
      },
      leaves: {
        label: "Kommt aus dem Spiel",
        description: "Die Angriffskarte bleibt nicht auf dem Stapel, sondern kommt aus dem Spiel.",
      },
      answers: { label: "Abwehr", description: "Werte, mit denen das Opfer den Angriff weitergeben darf." },
    },
    rule({ settings: { rank, victim, leaves, answers } }) {
      const unless =
        answers.length > 0
          ? ` Wer darauf ${listed(answers.map(aRank), "oder")} legt, gibt den Angriff weiter.`
          : "";
      return `Legst du ${aRank(rank)}, muss ${VICTIMS[victim]} den Stapel aufnehmen. Die Karte ${leaves ? "kommt aus dem Spiel und " : ""}hat sonst keine Wirkung.${unless}`;
    },
    question: "Wen greifst du an?",
    choice: seatLabel,
    event({ detail }, { name }) {
      const { player, victim } = detail as { player: number; victim: number };
      return `${name(player)} greift ${name(victim)} an`;
    },
    veto: "Wer angegriffen wird, muss abwehren oder den Stapel aufnehmen",
    unsuited: notInPack,
  },
  bottomToTop: {
    label: "Von unten nach oben",
    description:
      "Eine bestimmte Karte kommt aus dem Spiel und holt die unterste Karte des Stapels nach oben.",
    settings: { rank: rankSetting("Der Wert, der die unterste Karte nach oben holt.") },
    rule: ({ settings: { rank } }) =>
      `${startWith(rank)} kommt aus dem Spiel, holt die unterste Karte des Stapels nach oben und hat sonst keine Wirkung.`,
    unsuited: notInPack,
  },
  chooseNext: {
    label: "Den Nächsten bestimmen",
    description: "Wer eine bestimmte Karte legt, entscheidet, wer als Nächster dran ist.",
    settings: { rank: rankSetting("Der Wert, mit dem man den Nächsten bestimmt.") },
    rule: ({ settings: { rank } }) => `Wer ${aRank(rank)} legt, bestimmt, wer als Nächster dran ist.`,
    question: "Wer ist als Nächster dran?",
    choice: seatLabel,
    unsuited: notInPack,
  },
  declaredWild: {
    label: "Wert ansagen",
    description: "Eine bestimmte Karte zählt als der Wert, den man beim Legen ansagt.",
    settings: { rank: rankSetting("Der Wert, der für einen anderen steht.") },
    rule: ({ settings: { rank } }) =>
      `Wer ${aRank(rank)} legt, sagt einen Wert an, auf den die nächste Karte passen muss.`,
    question: "Welchen Wert sagst du an?",
    choice: ({ choice }) => rankName(choice as Rank),
    event({ detail }, { name }) {
      const { player, declared } = detail as { player: number; declared: Rank };
      return `${name(player)} sagt ${aRank(declared)} an`;
    },
    unsuited: notInPack,
  },
  equalSkips: {
    label: "Aussetzen bei gleichem Wert",
    description: "Legt man den Wert, der schon obenauf liegt, setzt der Nächste aus.",
    rule: "Legst du den Wert, der schon obenauf liegt, setzt der Nächste aus.",
  },
  faceUpStarts: {
    label: "Niedrigste offene Karte fängt an",
    description: "Die niedrigste offene Karte entscheidet, wer anfängt.",
    rule: "Gibt es offene Karten, fängt stattdessen an, wer die niedrigste davon hat.",
  },
  invert: {
    label: "Verkehrte Welt",
    description: "Eine bestimmte Karte dreht die Rangfolge um.",
    settings: {
      rank: rankSetting("Der Wert, der die Rangfolge umdreht."),
      resets: {
        label: "Endet mit dem Stapel",
        description: "Wird der Stapel aufgenommen oder abgeräumt, gilt wieder die übliche Rangfolge.",
      },
    },
    rule: ({ settings: { rank, resets } }) =>
      `${startWith(rank)} dreht die Rangfolge um: Es muss gleich hoch oder niedriger gelegt werden, bis wieder ${asSubject(rank)} fällt${resets ? " oder der Stapel weg ist" : ""}.`,
    event: ({ detail }) =>
      `Ab jetzt muss ${(detail as { inverted: boolean }).inverted ? "niedriger" : "wieder höher"} gelegt werden`,
    unsuited: notInPack,
  },
  layDrawnCard: {
    label: "Nachwerfen",
    description: "Eine eben gezogene Karte darf sofort auf Karten ihres Werts folgen.",
    rule: "Ziehst du den Wert, den du gerade gelegt hast, darfst du die Karte nachwerfen, bevor der Nächste spielt.",
  },
  noLead: {
    label: "Ausspielverbot",
    description: "Manche Werte dürfen keinen neuen Stapel eröffnen.",
    settings: { ranks: { label: "Karten", description: "Die Werte, die keinen Stapel eröffnen dürfen." } },
    rule: ({ settings: { ranks } }) =>
      ranks.length > 0
        ? `${listed(ranks.map(plural), "und")} darfst du nur dann auf den leeren Tisch legen, wenn du nichts anderes legen kannst.`
        : "Jede Karte darf einen neuen Stapel eröffnen.",
    veto: "Eröffne den Stapel mit einer anderen Karte",
  },
  noSpecialFinish: {
    label: "Keine Sonderkarte zum Schluss",
    description: "Mit einer Sonderkarte kann niemand Schluss machen.",
    rule: "Wer als letzte Karte eine Sonderkarte legt, ist nicht fertig, sondern nimmt den Stapel auf.",
    event: ({ detail }, { name }) =>
      `${name((detail as { player: number }).player)} darf nicht mit einer Sonderkarte Schluss machen`,
  },
  previousLeads: {
    label: "Der Vorgänger spielt aus",
    description: "Nimmt jemand auf, eröffnet sein Vorgänger den neuen Stapel.",
    rule: "Nimmst du den Stapel auf, eröffnet dein Vorgänger den neuen.",
  },
  reverseOnce: {
    label: "Nur ein Richtungswechsel",
    description: "Mehrere zusammen gelegte Karten drehen die Spielrichtung nur einmal um.",
    rule: "Legst du mehrere Karten, die die Spielrichtung umdrehen, wechselt sie nur einmal.",
  },
  runs: {
    label: "Straßen",
    description: "Aufeinanderfolgende Karten einer Farbe dürfen zusammen gelegt werden.",
    settings: {
      shortest: { label: "Kürzeste Straße", description: "Wie viele Karten eine Straße mindestens hat." },
    },
    rule: ({ settings: { shortest } }) =>
      `Du darfst ${shortest} oder mehr aufeinanderfolgende Handkarten einer Farbe legen, wenn die niedrigste passt. Nur die letzte hat ihre Wirkung.`,
  },
  setGoesAnywhere: {
    label: "Viele Gleiche passen immer",
    description: "Genug Karten eines Werts passen zusammen auf alles.",
    settings: { count: { label: "Gleiche Karten", description: "Wie viele es mindestens sein müssen." } },
    rule: ({ settings: { count } }) => `${count} oder mehr Karten eines Werts passen zusammen auf alles.`,
  },
  strictlyLower: {
    label: "Echt niedriger",
    description: "Auf eine Karte, die unterboten werden muss, passt ihr eigener Wert nicht.",
    rule: "Abweichend davon passt auf eine Karte, die unterboten werden muss, ihr eigener Wert nicht.",
  },
  swapHands: {
    label: "Kartentausch",
    description: "Wer eine bestimmte Karte legt, tauscht seine Handkarten mit einem Mitspieler.",
    settings: { rank: rankSetting("Der Wert, bei dem getauscht wird.") },
    rule: ({ settings: { rank } }) =>
      `Wer ${aRank(rank)} legt, tauscht vor dem Nachziehen seine übrigen Handkarten mit einem Mitspieler seiner Wahl.`,
    question: "Mit wem tauschst du?",
    choice: seatLabel,
    unsuited: notInPack,
  },
  takeUpFaceUp: {
    label: "Offene Karten aufnehmen",
    description: "Wer keine Handkarten mehr hat, nimmt seine offenen Karten auf.",
    rule: "Hast du keine Handkarten mehr und ist der Talon leer, nimmst du deine offenen Karten auf die Hand.",
  },
  transparentRepeats: {
    label: "Aussetzen scheint durch",
    description: "Eine durchsichtige Karte auf einer Aussetzkarte lässt ebenfalls aussetzen.",
    rule: "Eine durchsichtige Karte lässt den Nächsten aussetzen, wenn die Karte, die darunter zählt, das tut.",
  },
  unbeatable: {
    label: "Unschlagbare Karte",
    description: "Auf eine bestimmte Karte darf nur ihr eigener Wert oder eine Karte, die immer passt.",
    settings: { rank: rankSetting("Der Wert, den höhere Karten nicht schlagen.") },
    rule: ({ settings: { rank } }) =>
      `Auf ${aRank(rank)} darf nur ${asSubject(rank)} oder eine Karte, die immer passt.`,
    unsuited: notInPack,
  },
};
