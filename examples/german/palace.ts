import { type Card, type Catalogue, type Palace, rankOf, type Words } from "cardshed";
import { common, commonMoves, underVariant } from "./common";
import { options, presets } from "./palace-options";
import { rules } from "./palace-rules";
import { variants } from "./palace-variants";
import { does } from "./players";
import { aRank, aRankOf, countOf, soManyCards } from "./words";

function misfit(cards: readonly Card[], top: Card, words: Words): string {
  return `${words.cards(cards)} ${cards.length > 1 ? "passen" : "passt"} nicht auf ${words.card(top)}`;
}

/** Palace in model-written German. `Required` makes the compiler name any sentence that is missing. */
export const palaceInGerman: Required<Catalogue<Palace>> = {
  ...common,
  options,
  presets,
  rules,
  variants,
  moves: {
    ...commonMoves,
    arrange: ({ faceUp }, words) => `${words.cards(faceUp)} offen hinlegen`,
    play: ({ cards }, words) => `${words.cards(cards)} spielen`,
    flip: ({ slot }) => `Die ${slot + 1}. verdeckte Karte aufdecken`,
    flipStock: "Oberste Karte des Talons aufdecken",
    pickUp: ({ card }, words) => (card ? `Stapel mit ${words.card(card)} aufnehmen` : "Stapel aufnehmen"),
  },

  "wrong-face-up-count": ({ wanted, named }) => `Lege ${soManyCards(wanted)} offen hin, nicht ${named}`,
  "no-such-slot": "Diese verdeckte Karte gibt es nicht",
  "too-late-to-arrange": "Das Spiel läuft schon: Zum Tauschen ist es zu spät",
  "still-arranging": "Es geht los, sobald alle getauscht haben",
  "already-arranged": "Du hast schon getauscht",
  "named-too-often": ({ card }, words) => `Du hast ${words.card(card)} nicht so oft`,
  "not-yours-to-arrange": ({ card }, words) =>
    `${words.card(card)} ist weder eine Handkarte noch eine offene Karte von dir`,
  "hand-goes-first": ({ card }, words) => `${words.card(card)} muss warten: Spiele erst deine Handkarten`,
  "not-face-up": ({ card }, words) => `${words.card(card)} liegt nicht offen vor dir`,
  "only-face-down-left": "Du hast nur noch verdeckte Karten: Decke eine auf",
  "face-down-go-last": "Verdeckte Karten kommen zuletzt",
  "slot-empty": "Diese verdeckte Karte ist schon weg",
  "mixed-ranks": ({ cards, otherPlays }, words) =>
    `${words.cards(cards)} haben nicht denselben Wert${otherPlays ? ", und keine Hausregel erlaubt sie auf diesem Stapel" : ""}`,
  "too-low"({ cards, toBeat, shown, strictly }, words): string {
    const problem = misfit(cards, shown ?? toBeat, words);
    if (rankOf(toBeat) === "X" || (strictly && rankOf(toBeat) === "A"))
      return `${problem}: Keine gewöhnliche Karte ist höher`;
    const wanted = strictly ? `etwas Höheres als ${aRankOf(toBeat)}` : `${aRankOf(toBeat)} oder höher`;
    return `${problem}: Spiele ${wanted}`;
  },
  "lower-wanted"({ cards, toBeat, blocked, shown, strictly }, words): string {
    const problem = misfit(cards, shown ?? toBeat, words);
    if (strictly && rankOf(toBeat) === "2") return `${problem}: Keine Karte ist niedriger`;
    const wanted = strictly
      ? `etwas Niedrigeres als ${aRankOf(toBeat)}`
      : `${aRankOf(toBeat)} oder niedriger`;
    const except = blocked.map(aRank).join(" oder ");
    return `${problem}: Spiele ${wanted}${except && `, aber nicht ${except}`}`;
  },
  "pile-refuses": (reason, words) => `${misfit(reason.cards, reason.top, words)}, ${underVariant(reason)}`,
  "must-open-lowest": ({ rank }) => `Beginne mit deinem niedrigsten Wert: Spiele ${aRank(rank)}`,
  "no-pile": "Es gibt keinen Stapel zum Aufnehmen",
  "must-flip": "Decke eine verdeckte Karte auf: Du darfst den Stapel nicht aufnehmen",
  "card-fits": "Eine deiner Karten passt: Du darfst den Stapel nicht aufnehmen",
  "no-card-comes-along": "Jetzt nimmst du keine Karte zusätzlich auf",
  "name-face-up-card": "Wähle eine offene Karte, die du mit aufnimmst",
  "no-chance-card": "An diesem Tisch wird nicht vom Talon gespielt",
  "stock-empty": "Der Talon ist leer",

  arranged: ({ player, faceUp }, words) => `${does(words, player, "legt")} ${words.cards(faceUp)} offen hin`,
  turnedUp: ({ card }, words) => `${words.card(card)} wird als erste Karte aufgedeckt`,
  played: ({ player, cards, from }, words) =>
    `${does(words, player, "spielt")} ${words.cards(cards)}${from === "faceUp" ? " vom Tisch" : ""}`,
  flipped: ({ player, card, from, fits }, words) =>
    `${does(words, player, "deckt")} ${words.card(card)}${from === "stock" ? " vom Talon" : ""} auf: Sie passt${fits ? "" : " nicht"}`,
  pickedUp: ({ player, cards }, words) => `${does(words, player, "nimmt")} ${countOf(cards)} auf`,
  burned: ({ player, cards, cause }, words) =>
    `${does(words, player, "räumt")} ${countOf(cards)} ab${cause === "four" ? ", weil genug gleiche obenauf liegen" : ""}`,
  skipped: ({ player }, words) => `${does(words, player, "setzt")} aus`,
  reversed: ({ direction }) => `Es geht ${direction === 1 ? "im" : "gegen den"} Uhrzeigersinn weiter`,
};
