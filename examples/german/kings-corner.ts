import type { Catalogue, KingsCorner, Spot } from "cardshed";
import { common, commonMoves, underVariant } from "./common";
import { options, presets } from "./kings-corner-options";
import { rules } from "./kings-corner-rules";
import { variants } from "./kings-corner-variants";
import { does } from "./players";
import { aRank, countOf } from "./words";

const SPOT_NAMES: Readonly<Record<Spot, string>> = {
  N: "Norden",
  E: "Osten",
  S: "Süden",
  W: "Westen",
  NE: "Nordosten",
  SE: "Südosten",
  SW: "Südwesten",
  NW: "Nordwesten",
};

/** Kings Corner in model-written German. `Required` makes the compiler name any sentence that is missing. */
export const kingsCornerInGerman: Required<Catalogue<KingsCorner>> = {
  ...common,
  options,
  presets,
  rules,
  variants,
  moves: {
    ...commonMoves,
    play: ({ card, to }, words) => `${words.card(card)} nach ${words.spot(to)} legen`,
    movePile: ({ from, to }, { spot }) => `${spot(from)} nach ${spot(to)} verschieben`,
    endTurn: "Zug beenden",
  },

  "corner-stays": ({ spot }) => `Der Stapel im ${SPOT_NAMES[spot]} ist eine Ecke und bleibt liegen`,
  "spot-empty": ({ spot }) => `Im ${SPOT_NAMES[spot]} liegt kein Stapel`,
  "onto-itself": "Ein Stapel kann nicht auf sich selbst",
  "to-empty-side": "Ein Stapel darf nicht auf eine leere Seite",
  "corner-needs-king": ({ card }, words) =>
    `${words.card(card)} passt nicht: Nur ein König eröffnet eine Ecke`,
  "nothing-on-ace": ({ card }, words) => `${words.card(card)} passt nicht: Auf ein Ass passt nichts`,
  "other-card-wanted": ({ card, top, rank, color }, words) =>
    `${words.card(card)} passt nicht auf ${words.card(top)}: Spiele ${aRank(rank)} in ${color === "red" ? "Rot" : "Schwarz"}`,
  "spot-refuses": (reason, words) =>
    `${words.card(reason.card)} passt im ${SPOT_NAMES[reason.to]} nicht, ${underVariant(reason)}`,
  "must-play-king": "Spiele deinen König, bevor du den Zug beendest",
  "must-move": "Du kannst noch legen und darfst den Zug nicht beenden",
  "idle-lap": "Eine Runde lang hat niemand gelegt: Jetzt musst du",

  played: ({ player, card, to }, words) =>
    `${does(words, player, "legt")} ${words.card(card)} nach ${SPOT_NAMES[to]}`,
  movedPile: ({ player, cards, from, to }, words) =>
    `${does(words, player, "verschiebt")} ${countOf(cards)} von ${SPOT_NAMES[from]} nach ${SPOT_NAMES[to]}`,
  cleared: ({ spot }) => `Die volle Ecke im ${SPOT_NAMES[spot]} wird abgeräumt`,
};
