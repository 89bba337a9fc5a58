import {
  type Card,
  type KingsCorner,
  type Messages,
  type Palace,
  type Rank,
  rankOf,
  type Transfer,
  type Words,
} from "cardshed";

/** The entries that both games' catalogues have. `played` has other fields in each. */
type Common = Required<
  Pick<Messages<Palace>, Exclude<keyof Messages<Palace> & keyof Messages<KingsCorner>, "played">>
>;

const RANK_NAMES: Partial<Record<Rank, string>> = {
  T: "eine 10",
  J: "einen Buben",
  Q: "eine Dame",
  K: "einen König",
  A: "ein Ass",
  X: "einen Joker",
};

/** A rank as the object of a sentence: "eine 9", "einen König". */
export function aRank(rank: Rank): string {
  return RANK_NAMES[rank] ?? `eine ${rank}`;
}

/** The rank of a card as the object of a sentence. */
export function aRankOf(card: Card): string {
  return aRank(rankOf(card));
}

/** "eine Karte", "3 Karten". */
export function countOf(cards: readonly unknown[]): string {
  return cards.length === 1 ? "eine Karte" : `${cards.length} Karten`;
}

function describeMoved(moved: readonly Transfer[], swapped: boolean, { name }: Words): string {
  const { from, to } = moved[0]!;
  if (to.zone !== "hand") return `${countOf(moved)} aus dem Spiel genommen`;
  if (from.zone !== "hand") return `${name(to.player)} nimmt ${countOf(moved)} auf`;
  return `${name(from.player)} ${swapped ? "tauscht die Karten mit" : `gibt ${countOf(moved)} an`} ${name(to.player)}`;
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
  "choice-needed": ({ choices }) => `Wähle: ${choices.join(", ")}`,
  "nothing-to-choose": "Bei diesem Zug gibt es nichts zu wählen",
  // A variant's own text is in its author's language, so it is left out.
  "variant-veto": "Eine Hausregel verbietet diesen Zug",

  drew: ({ player, cards }, words) =>
    `${words.name(player)} zieht ${cards.includes("??") ? countOf(cards) : words.cards(cards)}`,
  turnBegan: ({ player, outOfTurn }, { name }) =>
    `${name(player)} ${outOfTurn ? "wirft dazwischen" : "ist am Zug"}`,
  wentOut: ({ player, resigned }, { name }) => `${name(player)} ${resigned ? "gibt auf" : "ist fertig"}`,
  ended: ({ ending }) =>
    `Das Spiel ist vorbei${{ out: "", blocked: ": Niemand legt mehr", stalemate: ": Es geht nicht voran" }[ending]}`,
  variant: ({ detail, moved }, words) =>
    `Hausregel: ${moved ? describeMoved(moved, detail === "swapHands", words) : JSON.stringify(detail)}`,
};
