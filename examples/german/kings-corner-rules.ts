import { type KingsCornerRules, type KingsCornerSentences, RANKS, type ScoringTable } from "cardshed";
import { aRank, listed, soManyCards, soManyPoints } from "./words";

/** "10 für einen König und 1 für jede andere Karte". */
function costsOf(costs: ScoringTable): string {
  const [commonest, ...others] = [...new Set(Object.values(costs))]
    .map((cost) => ({ cost, ranks: RANKS.filter((rank) => costs[rank] === cost).map(aRank) }))
    .sort((one, other) => other.ranks.length - one.ranks.length);
  const named = others.map(({ cost, ranks }) => `${cost} für ${listed(ranks, "oder")}`);
  return listed([...named, `${commonest!.cost} für jede ${named.length > 0 ? "andere " : ""}Karte`], "und");
}

/** Kings Corner's rules, for a help screen. */
export const rules: Required<KingsCornerSentences<KingsCornerRules>> = {
  goal: "Werde als Erster alle deine Handkarten los.",
  play: "Wenn du dran bist, legst du beliebig viele Karten an: immer einen Wert niedriger, Rot und Schwarz im Wechsel. Das Ass ist am niedrigsten.",
  emptySpots: "Nur ein König eröffnet eine Ecke. Auf eine leere Seite darf jede Karte.",
  movePile:
    "Du darfst einen ganzen Seitenstapel auf einen anderen Stapel verschieben, wenn seine unterste Karte dort passt.",
  openingKings: "Ein König, der beim Geben an einer Seite landet, kommt in eine Ecke.",
  draw: ({ draw, drawCount }) =>
    `Solange der Talon reicht, ziehst du ${draw === "end" ? "am Ende" : "zu Beginn"} deines Zugs ${soManyCards(drawCount)}.`,
  mustPlay: "Solange du legen oder verschieben kannst, darfst du deinen Zug nicht beenden.",
  kings: ({ kings, kingPenalty }) =>
    kings === "forced"
      ? "Solange eine Ecke frei ist, darfst du deinen Zug nicht mit einem König auf der Hand beenden."
      : `Jeder König, den du am Ende eines Zugs behältst, obwohl eine Ecke frei ist, kostet einmalig ${soManyPoints(kingPenalty)}.`,
  clearFullCorners: "Eine Ecke, die beim Ass angekommen ist, wird abgeräumt.",
  idleLap: ({ idleLap }) =>
    `Ist der Talon leer und passen alle, ${idleLap === "ends" ? "endet das Spiel, und es gewinnt, wer die wenigsten Punkte hat" : "muss legen, wer kann"}.`,
  scoring: ({ costs }) => `Übrige Handkarten geben Strafpunkte: ${costsOf(costs)}.`,
};
