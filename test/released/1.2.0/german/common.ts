import {
  type Catalogue,
  type KingsCorner,
  type Labelled,
  type Palace,
  type ProblemMessages,
  RANKS,
  type Transfer,
  type Words,
} from "cardshed";
import { countOf, listed, rankName } from "./words";

export { aRank, aRankOf, countOf } from "./words";

/** What both games' catalogues have, but with other contents. */
type OwnParts = "played" | "options" | "presets" | "rules" | "variants";

/** The entries that are the same in both games' catalogues. */
type Common = Required<
  Pick<Catalogue<Palace>, Exclude<keyof Catalogue<Palace> & keyof Catalogue<KingsCorner>, OwnParts>>
>;

/** The end of a refusal that a variant caused. */
export function underVariant({ label }: Labelled): string {
  return label ? `wegen der Hausregel „${label}“` : "wegen einer Hausregel";
}

const problems: Required<ProblemMessages> = {
  "bad-players": ({ min, max }) => `Es können ${min} bis ${max} Personen mitspielen`,
  "bad-value"({ label, type, min, max }) {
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
  unreadable: "Die Einstellungen sind nicht lesbar",
};

function describeMoved(moved: readonly Transfer[], swapped: boolean, { name }: Words): string {
  const { from, to } = moved[0]!;
  if (to.zone === "pile") return "Die unterste Karte des Stapels kommt nach oben";
  if (to.zone !== "hand")
    return `${moved.length > 1 ? `${moved.length} Karten kommen` : "Eine Karte kommt"} aus dem Spiel`;
  if (from.zone !== "hand") return `${name(to.player)} nimmt ${countOf(moved)} auf die Hand`;
  return `${name(from.player)} ${swapped ? "tauscht die Handkarten mit" : `gibt ${countOf(moved)} an`} ${name(to.player)}`;
}

/** The German that both games share. */
export const common: Common = {
  seat: (seat) => `Platz ${seat + 1}`,

  "not-a-move": "Das ist kein Zug",
  "unreadable-move": "Der Zug ist nicht lesbar",
  "unknown-move": "Diesen Zug gibt es nicht",
  "no-such-seat": ({ players }) => `Es gibt nur ${players} Plätze`,
  "no-cards-named": "Wähle zuerst Karten aus",
  "not-a-card": "Das ist keine Karte",
  "misspelt-card": ({ card }) => `Diese Karte schreibt sich ${card}`,
  "not-a-card-list": "Die Karten fehlen",
  "not-a-slot": "Dort liegt keine verdeckte Karte",
  "not-a-spot": "Diesen Stapel gibt es nicht",
  "not-a-choice": "Die Wahl muss ein kurzes Wort sein",
  "game-over": "Das Spiel ist vorbei",
  "only-watching": "Wer zuschaut, kann nicht ziehen",
  "not-your-seat": "Das ist nicht dein Platz",
  "not-your-turn": "Du bist nicht am Zug",
  "already-out": ({ player }, { name }) => `${name(player)} spielt nicht mehr mit`,
  "not-in-hand": ({ card }, words) => `${words.card(card)} gehört nicht zu deinen Handkarten`,
  "choice-needed": ({ choices, label }) =>
    label ? `${label}: Triff zuerst deine Wahl` : `Wähle: ${choices.join(", ")}`,
  "nothing-to-choose": "Bei diesem Zug gibt es nichts zu wählen",
  // A variant without a label has no translation, so its text is in its author's language and is left out.
  "variant-veto": ({ label, text }) =>
    label ? `${label}: ${text ?? "Dieser Zug ist verboten"}` : "Eine Hausregel verbietet diesen Zug",

  stale: ({ request }) =>
    ({
      jump: "Zu spät zum Dazwischenwerfen: Es wurde schon weitergespielt",
      nextDeal: "Es wurde schon neu gegeben",
      other: "Inzwischen wurde schon weitergespielt",
    })[request],
  "bad-revision": "Die Anfrage nennt keinen gültigen Spielstand",
  "nothing-to-undo": "Du hast keinen Zug, den du zurücknehmen kannst",
  "undo-answered": "Nach dir hat schon jemand gespielt: Dein Zug bleibt",
  "undo-revealed": "Dein Zug hat eine Karte verraten und bleibt deshalb",
  "undo-limit": ({ limit }) => `Du kannst höchstens ${limit} Züge hintereinander zurücknehmen`,
  "deal-not-over": "Dieses Spiel läuft noch",
  "called-off": ({ limit }) => `Das Spiel wurde nach ${limit} Zügen abgebrochen`,

  drew: ({ player, cards }, words) =>
    `${words.name(player)} zieht ${cards.includes("??") ? countOf(cards) : words.cards(cards)}`,
  turnBegan: ({ player, outOfTurn }, { name }) =>
    `${name(player)} ${outOfTurn ? "wirft dazwischen" : "ist am Zug"}`,
  wentOut: ({ player, resigned }, { name }) => `${name(player)} ${resigned ? "gibt auf" : "ist fertig"}`,
  ended: ({ ending }) =>
    `Das Spiel ist vorbei${{ out: "", blocked: ": Niemand legt mehr", stalemate: ": Es geht nicht voran" }[ending]}`,
  variant: ({ label = "Hausregel", detail, moved }, words) =>
    `${label}: ${moved ? describeMoved(moved, detail === "swapHands", words) : JSON.stringify(detail)}`,

  groups: {
    special: "Sonderkarten",
    play: "Karten legen",
    turns: "Spielablauf",
    deal: "Geben",
    end: "Spielende und Wertung",
  },
  ranks: Object.fromEntries([...RANKS, "X" as const].map((rank) => [rank, rankName(rank)])),
  problems,
};
