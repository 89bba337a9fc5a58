import {
  type Card,
  type Json,
  type OptionText,
  type Palace,
  type PalaceRules,
  RANKS,
  type Rank,
  rankOf,
  type Words,
} from "cardshed";
import type { VariantTranslations } from "cardshed/variants";
import { does, named } from "./players";
import { aRank, asSubject, listed, plural, rankName, SUIT_NAMES, soManyCards, startWith } from "./words";

const VICTIMS = { next: "der Nächste", previous: "dein Vorgänger", chosen: "ein Mitspieler deiner Wahl" };

const RUN_PROBLEMS: Readonly<Record<string, string>> = {
  "not-a-run": "Diese Karten haben nicht denselben Wert und bilden auch keine Straße einer Farbe",
  "not-in-hand": "Eine Straße muss aus Handkarten bestehen",
  "does-not-fit": "Die niedrigste Karte dieser Straße passt nicht",
  opening: "Das Spiel darf nicht mit einer Straße beginnen",
};

function playerIn(detail: Json): number {
  return (detail as { player: number }).player;
}

function anyOf(ranks: readonly Rank[]): string {
  return listed(ranks.map(aRank), "oder");
}

function ranksInPack({ jokers, withoutRanks }: PalaceRules): Rank[] {
  const ranks: readonly Rank[] = jokers > 0 ? [...RANKS, "X"] : RANKS;
  return ranks.filter((rank) => !withoutRanks.some((without) => without === rank));
}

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
      returns: {
        label: "Abwehr geht zurück",
        description: "Eine Abwehr schickt den Angriff an den Angreifer zurück.",
      },
    },
    rule({ settings: { rank, victim, leaves, answers, returns } }) {
      const unless =
        answers.length > 0
          ? ` Wer dann ${anyOf(answers)} legt, gibt den Angriff ${returns ? "zurück" : "weiter"}.`
          : "";
      return `Legst du ${aRank(rank)}, muss ${VICTIMS[victim]} den Stapel aufnehmen.${leaves ? " Die Karte selbst kommt aus dem Spiel." : ""}${unless}`;
    },
    question: "Wen greifst du an?",
    choice: seatLabel,
    event({ detail }, words) {
      const { player, victim } = detail as { player: number; victim: number };
      return `${does(words, player, "greift")} ${named(words, victim, "dich")} an`;
    },
    status: ({ entry, settings: { answers } }, words) =>
      `${does(words, Number(entry.victim), "muss")} zur Abwehr ${anyOf(answers)} legen oder den Stapel aufnehmen`,
    explanation: ({ settings: { answers } }) =>
      `Du wirst angegriffen: Lege ${anyOf(answers)} oder nimm den Stapel auf`,
    veto: "Wer angegriffen wird, muss abwehren oder den Stapel aufnehmen",
    unsuited: notInPack,
  },
  bottomToTop: {
    label: "Von unten nach oben",
    description:
      "Eine bestimmte Karte kommt aus dem Spiel und holt die unterste Karte des Stapels nach oben.",
    settings: { rank: rankSetting("Der Wert, der die unterste Karte nach oben holt.") },
    rule: ({ settings: { rank } }) =>
      `${startWith(rank)} kommt aus dem Spiel und holt die unterste Karte des Stapels nach oben.`,
    unsuited: notInPack,
  },
  burnPasses: {
    label: "Nach dem Abräumen geht es weiter",
    description: "Wird der Stapel abgeräumt, ist der Nächste dran.",
    settings: {
      by: {
        label: "Wann",
        description: "Nach welchem Abräumen der Nächste dran ist.",
        values: { any: "Nach jedem Abräumen", set: "Nur nach gleichen Karten" },
      },
    },
    rule: ({ settings: { by } }) =>
      by === "any"
        ? "Ein abgeräumter Stapel kommt aus dem Spiel, und der Nächste ist dran."
        : "Ein abgeräumter Stapel kommt aus dem Spiel. Haben ihn gleiche Karten abgeräumt, ist der Nächste dran. Sonst legt noch einmal, wer ihn abgeräumt hat.",
    event: "Nach dem Abräumen ist der Nächste dran",
  },
  chooseNext: {
    label: "Den Nächsten bestimmen",
    description: "Wer eine bestimmte Karte legt, entscheidet, wer als Nächster dran ist.",
    settings: { rank: rankSetting("Der Wert, mit dem man den Nächsten bestimmt.") },
    rule: ({ settings: { rank } }) => `Wer ${aRank(rank)} legt, bestimmt, wer als Nächster dran ist.`,
    question: "Wer ist als Nächster dran?",
    choice: seatLabel,
    event({ detail, settings: { rank } }, words) {
      const { player, next } = detail as { player: number; next: number };
      return `${does(words, player, "hat")} ${aRank(rank)} gelegt und den Zug an ${named(words, next, "dich")} gegeben`;
    },
    unsuited: notInPack,
  },
  declaredWild: {
    label: "Wert ansagen",
    description: "Eine bestimmte Karte zählt als der Wert, den man beim Legen ansagt.",
    settings: { rank: rankSetting("Der Wert, der für einen anderen steht.") },
    rule: ({ settings: { rank } }) =>
      `Wer ${aRank(rank)} legt, sagt einen Wert an. Auf dem Stapel zählt die Karte dann als dieser Wert.`,
    question: "Welchen Wert sagst du an?",
    choice: ({ choice }) => rankName(choice as Rank),
    event({ detail }, words) {
      const { player, declared } = detail as { player: number; declared: Rank };
      return `${does(words, player, "sagt")} ${aRank(declared)} an`;
    },
    status: ({ entry }) =>
      `${startWith(rankOf(entry.card as Card))} auf dem Stapel zählt als ${rankName(entry.rank as Rank)}`,
    unsuited: notInPack,
  },
  equalSkips: {
    label: "Aussetzen bei gleichem Wert",
    description: "Legt man den Wert, der schon obenauf liegt, setzt der Nächste aus.",
    rule: "Legst du den Wert, der schon obenauf liegt, setzt der Nächste aus.",
    event: ({ detail }, words) =>
      `${does(words, playerIn(detail), "hat")} denselben Wert gelegt: Der Nächste setzt aus`,
  },
  faceUpStarts: {
    label: "Niedrigste offene Karte fängt an",
    description: "Die niedrigste offene Karte entscheidet, wer anfängt.",
    rule: ({ rules }) =>
      rules.tableSize > 0
        ? "Wer die niedrigste offene Karte hat, fängt an."
        : "Es gibt keine offenen Karten, also entscheiden sie nicht, wer anfängt.",
    event: ({ detail }, words) => `${does(words, playerIn(detail), "hat")} die niedrigste offene Karte`,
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
      `${startWith(rank)} dreht die Rangfolge um: Niedrige Karten schlagen höhere, bis wieder ${asSubject(rank)} fällt${resets ? " oder der Stapel weg ist" : ""}.`,
    event: ({ detail, settings: { rank } }) =>
      (detail as { inverted: boolean }).inverted
        ? `${startWith(rank)} dreht die Rangfolge um: Ab jetzt muss niedriger gelegt werden`
        : "Es gilt wieder die übliche Rangfolge: Ab jetzt muss höher gelegt werden",
    status: "Die Rangfolge ist umgedreht: Niedrige Karten schlagen höhere",
    unsuited: notInPack,
  },
  largestSet: {
    label: "Höchstzahl gleicher Karten",
    description: "Man darf nur eine bestimmte Anzahl Karten eines Werts zusammen legen.",
    settings: {
      count: { label: "Höchstzahl", description: "Wie viele Karten eines Werts man zusammen legen darf." },
    },
    rule: ({ settings: { count } }) =>
      count === 1
        ? "Wenn du dran bist, legst du eine Karte: Karten eines Werts werden nicht zusammen gelegt."
        : `Du darfst höchstens ${count} Karten eines Werts zusammen legen.`,
    veto: ({ settings: { count } }) => `Lege höchstens ${soManyCards(count)} eines Werts`,
  },
  layDrawnCard: {
    label: "Nachwerfen",
    description: "Eine eben gezogene Karte darf sofort auf Karten ihres Werts folgen.",
    rule: "Ziehst du den Wert, den du gerade gelegt hast, darfst du die Karte nachwerfen, bevor der Nächste spielt.",
    event({ detail }, words) {
      const { player, rank } = detail as { player: number; rank: Rank };
      return `${does(words, player, "wirft")} gleich nach dem Ziehen ${aRank(rank)} nach`;
    },
    status: ({ entry }, words) =>
      `${does(words, Number(entry.seat), "darf")} noch ${aRank(entry.rank as Rank)} nachwerfen, falls eben gezogen`,
  },
  loneTransparent: {
    label: "Durchsichtige Karte zählt allein",
    description: "Eine durchsichtige Karte, unter der nichts liegt, muss überboten werden.",
    rule: "Liegen nur durchsichtige Karten auf dem Stapel, zählt die oberste davon.",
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
    event: ({ detail }, words) =>
      `${does(words, playerIn(detail), "darf")} nicht mit einer Sonderkarte Schluss machen`,
  },
  pickerLeads: {
    label: "Wer aufnimmt, spielt aus",
    description: "Wer den Stapel aufnimmt, eröffnet den neuen.",
    rule: "Nimmst du den Stapel auf, eröffnest du den neuen.",
    event: ({ detail }, words) => `${does(words, playerIn(detail), "darf")} nach dem Aufnehmen ausspielen`,
  },
  previousLeads: {
    label: "Der Vorgänger spielt aus",
    description: "Nimmt jemand auf, eröffnet sein Vorgänger den neuen Stapel.",
    rule: "Nimmst du in deinem Zug den Stapel auf, eröffnet dein Vorgänger den neuen.",
    event({ detail }, words) {
      const { player, next } = detail as { player: number; next: number };
      return `${does(words, player, "hat")} aufgenommen, also geht der Zug zurück an ${named(words, next, "dich")}`;
    },
  },
  reverseOnce: {
    label: "Nur ein Richtungswechsel",
    description: "Mehrere zusammen gelegte Karten drehen die Spielrichtung nur einmal um.",
    rule: "Legst du mehrere Karten, die die Spielrichtung umdrehen, wechselt sie nur einmal.",
    event: "Die Karten drehen die Spielrichtung zusammen nur einmal um",
  },
  runs: {
    label: "Straßen",
    description: "Aufeinanderfolgende Karten einer Farbe dürfen zusammen gelegt werden.",
    settings: {
      shortest: { label: "Kürzeste Straße", description: "Wie viele Karten eine Straße mindestens hat." },
    },
    rule: ({ settings: { shortest } }) =>
      `Du darfst ${shortest} oder mehr aufeinanderfolgende Handkarten einer Farbe legen, wenn die niedrigste passt. Nur die letzte hat ihre Wirkung.`,
    explanation: ({ detail, settings: { shortest } }) =>
      RUN_PROBLEMS[String(detail)] ?? `Eine Straße braucht mindestens ${shortest} Karten`,
  },
  setGoesAnywhere: {
    label: "Viele Gleiche passen immer",
    description: "Genug Karten eines Werts passen zusammen auf alles.",
    settings: { count: { label: "Gleiche Karten", description: "Wie viele es mindestens sein müssen." } },
    rule: ({ settings: { count } }) => `${count} oder mehr Karten eines Werts passen zusammen auf alles.`,
  },
  strictlyHigher: {
    label: "Echt höher",
    description: "Eine Karte passt nicht auf ihren eigenen Wert.",
    rule: "Eine Karte muss höher sein als die oberste Karte und passt also nicht auf ihren eigenen Wert. Karten, die immer passen oder unterboten werden müssen, behalten ihre Regeln. Das Ass ist am höchsten.",
  },
  strictlyLower: {
    label: "Echt niedriger",
    description: "Auf eine Karte, die unterboten werden muss, passt ihr eigener Wert nicht.",
    rule({ rules }) {
      const ranks = ranksInPack(rules);
      const lower = ranks.filter((rank) => rules.specials[rank].includes("lower"));
      const blocked = ranks.filter((rank) => rules.blockedByLower.includes(rank));
      const never = blocked.length > 0 ? `, aber nie ${listed(blocked.map(asSubject), "oder")}` : "";
      return `Auf ${anyOf(lower) || "eine Karte, die unterboten werden muss,"} darf nur ein niedrigerer Wert${never}.`;
    },
  },
  suitStarts: {
    label: "Eine Farbe fängt an",
    description: "Haben mehrere den niedrigsten Wert, entscheidet eine Farbe, wer anfängt.",
    settings: {
      suit: { label: "Farbe", description: "Die Farbe, deren Besitzer anfängt.", values: SUIT_NAMES },
    },
    rule: ({ settings: { suit } }) =>
      `Entscheidet die niedrigste Karte, wer anfängt, und haben mehrere ihren Wert, fängt an, wer sie in ${SUIT_NAMES[suit]} hat.`,
  },
  swapHands: {
    label: "Kartentausch",
    description: "Wer eine bestimmte Karte legt, tauscht seine Handkarten mit einem Mitspieler.",
    settings: { rank: rankSetting("Der Wert, bei dem getauscht wird.") },
    rule: ({ settings: { rank } }) =>
      `Wer ${aRank(rank)} legt, tauscht vor dem Nachziehen seine übrigen Handkarten mit einem Mitspieler seiner Wahl. Wer damit fertig wird, tauscht nicht.`,
    question: "Mit wem tauschst du?",
    choice: seatLabel,
    unsuited: notInPack,
  },
  takeUpFaceUp: {
    label: "Offene Karten aufnehmen",
    description: "Wer keine Handkarten mehr hat, nimmt seine offenen Karten auf.",
    rule: "Hast du keine Handkarten mehr und ist der Talon leer, nimmst du deine offenen Karten auf die Hand. Sind auch die weg, deckst du die verdeckten einzeln auf.",
  },
  transparentRepeats: {
    label: "Aussetzen scheint durch",
    description: "Eine durchsichtige Karte auf einer Aussetzkarte lässt ebenfalls aussetzen.",
    rule: "Eine durchsichtige Karte lässt den Nächsten aussetzen, wenn die Karte, die darunter zählt, das tut.",
    event: ({ detail }, words) =>
      `Die durchsichtige Karte lässt aussetzen wie ${words.card((detail as { card: Card }).card)} darunter`,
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
