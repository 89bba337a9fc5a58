import type { ViewMessages } from "cardshed";
import { does, named } from "./players";
import { aRank, listed, soManyCards } from "./words";

/** The phrases of `formatView`. */
export const view: Required<ViewMessages> = {
  stock: ({ count }) => `Talon: ${count === 0 ? "leer" : soManyCards(count)}`,
  pile: ({ cards, count }, words) =>
    count > cards.length
      ? `Stapel: … ${words.cards(cards)} (${count} Karten)`
      : `Stapel: ${words.cards(cards) || "leer"}`,
  toBeat: ({ card }, words) => `Unter den durchsichtigen Karten: ${words.card(card)}`,
  anticlockwise: "Es geht gegen den Uhrzeigersinn",
  mustOpen: ({ rank }) => `Du musst zuerst ${aRank(rank)} ausspielen`,
  spot: ({ spot, cards }, words) => `${words.spot(spot)}: ${words.cards(cards) || "leer"}`,
  hand: ({ cards }, words) => (cards.length > 0 ? `auf der Hand ${words.cards(cards)}` : "keine Handkarten"),
  hiddenHand: ({ count, known }, words) =>
    `${soManyCards(count)} auf der Hand${known.length > 0 ? `, darunter ${words.cards(known)}` : ""}`,
  faceUp: ({ cards }, words) => `offen ${words.cards(cards)}`,
  faceDown: ({ count }) => `${count} verdeckt`,
  penalty: ({ points }) => `${points} ${points === 1 ? "Strafpunkt" : "Strafpunkte"} für Könige`,
  out: "fertig",
  resigned: "aufgegeben",
  points: ({ points }) => `${points} ${Math.abs(points) === 1 ? "Punkt" : "Punkte"}`,
  arranging({ players, count }, words): string {
    const names = players.map((seat) => named(words, seat, "dich"));
    return `Wir warten auf ${listed(names, "und")}: Jeder legt ${soManyCards(count)} offen hin`;
  },
  winners({ players }, words): string {
    if (players.length === 1) return `${does(words, players[0]!, "hat")} gewonnen`;
    const names = players.map((seat) => named(words, seat, "dir"));
    return `Gewonnen von ${listed(names, "und")}`;
  },
};
