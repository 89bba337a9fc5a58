// What `checkRules` and `checkSetup` say about settings that cannot be played.
import type { Catalogue, Palace, ProblemMessages } from "cardshed";
import { listed } from "./words";

/** The faults that settings can have. */
export const problems: Required<ProblemMessages> = {
  "bad-players": ({ min, max }) => `Es können ${min} bis ${max} Personen mitspielen`,
  "bad-value"({ label, type, min, max }) {
    if (type === "number") return `„${label}“ muss eine Zahl sein, aber nicht 0`;
    if (type !== "integer") return `Bei „${label}“ geht diese Auswahl nicht`;
    return `„${label}“ muss eine ganze Zahl ${max === undefined ? `ab ${min}` : `von ${min} bis ${max}`} sein`;
  },
  "unknown-option": ({ name }) => `Die Einstellung „${name}“ gibt es nicht`,
  "too-few-cards"({ players, needed, cards, changes }) {
    const settings = changes.map(({ label, value }) => `„${label}“ auf ${value}`);
    const cure = changes.length > 0 ? `Stelle ${listed(settings, "und")}` : "Lass weniger Werte weg";
    return `${players} Personen brauchen ${needed} Karten, es gibt aber nur ${cards}: ${cure}`;
  },
  "same-rank": ({ first, second }) => `„${first}“ und „${second}“ brauchen verschiedene Karten`,
  contradiction: ({ first, second }) => `„${first}“ und „${second}“ widersprechen einander`,
  "unknown-game": ({ found }) => (found ? `Das Spiel ${found} gibt es nicht` : "Wähle zuerst ein Spiel"),
  "unknown-variant": ({ name }) => `Die Hausregel „${name}“ gibt es nicht`,
  "target-and-deals":
    "Eine Partie endet bei einer Zielpunktzahl oder nach einer Anzahl von Spielen: Wähle nur eines davon",
  "target-out-of-reach":
    "Zählt eine Partie Niederlagen oder Platzierungen, muss die Zielpunktzahl über 0 liegen",
  "too-long": ({ limit }) => `Die Einstellungen dürfen höchstens ${limit} Zeichen lang sein`,
  "incomplete-text": "Die Einstellungen sind gekürzt oder zerteilt worden: Kopiere die ganze Adresse",
  "several-setups": "Die Nachricht enthält mehrere Einstellungen: Schicke nur eine Adresse",
  unreadable: "Die Einstellungen sind nicht lesbar",
};

/** The fields of a match. */
export const match: Required<Required<Catalogue<Palace>>["match"]> = {
  target: { label: "Zielpunktzahl" },
  deals: { label: "Anzahl der Spiele" },
  count: { label: "Wertung der Partie" },
  dealer: { label: "Erster Geber" },
  nextDealer: { label: "Nächster Geber" },
};
