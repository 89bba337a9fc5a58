import {
  type Catalogue,
  type KingsCorner,
  type Labelled,
  type Palace,
  RANKS,
  type Transfer,
  type Words,
} from "cardshed";
import { commands } from "./commands";
import { why } from "./hints";
import { does, named } from "./players";
import { match, problems } from "./setup";
import { view } from "./view";
import { aRank, cardInGerman, cardNameInGerman, countOf, listed, plural, rankName } from "./words";

/** What both games' catalogues have, but with other contents. */
type OwnParts = "played" | "moves" | "options" | "presets" | "rules" | "variants";

/** The entries that are the same in both games' catalogues. */
type Common = Required<
  Pick<Catalogue<Palace>, Exclude<keyof Catalogue<Palace> & keyof Catalogue<KingsCorner>, OwnParts>>
>;

/** The end of a refusal that a variant caused. */
export function underVariant({ label }: Labelled): string {
  return label ? `wegen der Hausregel „${label}“` : "wegen einer Hausregel";
}

function describeMoved(moved: readonly Transfer[], swapped: boolean, words: Words): string {
  const { from, to } = moved[0]!;
  if (to.zone === "pile") return "Die unterste Karte des Stapels kommt nach oben";
  if (to.zone !== "hand")
    return `${moved.length > 1 ? `${moved.length} Karten kommen` : "Eine Karte kommt"} aus dem Spiel`;
  if (from.zone !== "hand") return `${does(words, to.player, "nimmt")} ${countOf(moved)} auf die Hand`;
  return swapped
    ? `${does(words, from.player, "tauscht")} die Handkarten mit ${named(words, to.player, "dir")}`
    : `${does(words, from.player, "gibt")} ${countOf(moved)} an ${named(words, to.player, "dich")}`;
}

/** The labels of moves that both games share. */
export const commonMoves = {
  resign: "Aufgeben",
  withChoice: ({ move, choice }: { readonly move: string; readonly choice: string }): string =>
    `${move}: ${choice}`,
};

/** The German that both games share. */
export const common: Common = {
  seat: (seat) => `Platz ${seat + 1}`,
  card: cardInGerman,
  cardName: cardNameInGerman,
  spots: { N: "N", E: "O", S: "S", W: "W", NE: "NO", SE: "SO", SW: "SW", NW: "NW" },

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
  "not-dealt-in": "Du hast keine Karten bekommen: Wer dazukommt, spielt ab dem nächsten Geben mit",
  "already-out": ({ player }, words) => `${does(words, player, "spielt")} nicht mehr mit`,
  "not-in-hand": ({ card }, words) => `${words.card(card)} gehört nicht zu deinen Handkarten`,
  "choice-needed": ({ question, labels }) =>
    `${question}${question.endsWith("?") ? "" : ":"} Wähle ${listed(labels, "oder")}`,
  "nothing-to-choose": "Bei diesem Zug gibt es nichts zu wählen",
  // A variant without a label has no translation, so its text is in its author's language and is left out.
  "variant-veto": ({ label, text }) =>
    label ? `${label}: ${text ?? "Dieser Zug ist verboten"}` : "Eine Hausregel verbietet diesen Zug",
  "variant-explains": (reason) => `Dieser Zug geht nicht, ${underVariant(reason)}`,

  "text-too-long": ({ limit }) => `Ein Zug hat höchstens ${limit} Zeichen`,
  "text-not-understood": ({ found }) =>
    `${found || "Das"} ist kein Zug: Nenne deine Karten oder sag, was du tun willst`,
  "rank-not-held": ({ rank, count }) =>
    `Du hast ${count === 1 ? `k${aRank(rank)}` : `weniger als ${count} ${plural(rank)}`}`,
  "fits-nowhere": ({ card }, words) => `${words.card(card)} passt nirgends`,
  "no-such-move": ({ found }) => `${found} geht gerade nicht`,
  "ambiguous-move"({ moves, more }): string {
    const others = more === 0 ? [] : [more === 1 ? "einen weiteren Zug" : `einen von ${more} weiteren Zügen`];
    return `Meinst du ${listed([...moves.map((move) => `„${move}“`), ...others], "oder")}?`;
  },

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
  "undo-limit": ({ limit }) => `Du kannst höchstens ${limit} Züge zurücknehmen, bevor jemand anderes spielt`,
  "deal-not-over": "Dieses Spiel läuft noch",
  "called-off": ({ limit }) => `Das Spiel wurde nach ${limit} Zügen abgebrochen`,
  "seat-empty": "Dieser Platz ist frei: Setz dich zuerst",
  "seat-taken": "Dieser Platz ist schon besetzt",
  "too-few-players": "Zum Spielen braucht es mindestens zwei Personen",
  "too-many-players": ({ players, most }) =>
    `Die Karten reichen für ${most} Personen, am Tisch sitzen aber ${players}`,
  "variant-unsuited": ({ label, text }) =>
    label && text ? `${label}: ${text}` : "Eine Hausregel passt nicht zu diesem Tisch",

  drew: ({ player, cards }, words) =>
    `${does(words, player, "zieht")} ${cards.includes("??") ? countOf(cards) : words.cards(cards)}`,
  turnBegan: ({ player, outOfTurn }, words) =>
    outOfTurn ? `${does(words, player, "wirft")} dazwischen` : `${does(words, player, "ist")} am Zug`,
  wentOut: ({ player }, words) => `${does(words, player, "ist")} fertig`,
  resigned: ({ player }, words) => `${does(words, player, "gibt")} auf`,
  ended: ({ ending }) =>
    ({
      out: "Das Spiel ist vorbei",
      resigned: "Das Spiel ist vorbei: Es wurde aufgegeben",
      blocked: "Das Spiel ist vorbei: Niemand legt mehr",
      stalemate: "Das Spiel ist vorbei: Es geht nicht voran",
    })[ending],
  variant: ({ label = "Hausregel", detail, moved }, words) =>
    `${label}: ${moved ? describeMoved(moved, detail === "swapHands", words) : JSON.stringify(detail)}`,

  groups: {
    special: "Sonderkarten",
    play: "Karten legen",
    turns: "Spielablauf",
    deal: "Geben",
    end: "Spielende und Wertung",
    own: "Weitere Hausregeln",
  },
  ranks: Object.fromEntries([...RANKS, "X" as const].map((rank) => [rank, rankName(rank)])),
  problems,
  match,
  view,
  why,
  hint: (hint) => `${hint.move}. ${hint.why}`,
  commands,
};
