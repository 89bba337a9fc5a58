import { formatCard, type Game, type GameTypes, type Picked, select } from "cardshed";
import { describeChoice } from "cardshed/variants";
import { button, element } from "./dom";

function labelOf(pick: Picked): string {
  if ("card" in pick) return formatCard(pick.card);
  if ("slot" in pick) return `Face-down card ${pick.slot + 1}`;
  return "spot" in pick ? pick.spot : pick.choice;
}

/** "pickUp" as "Pick up". */
function inWords(type: string): string {
  return type[0]!.toUpperCase() + type.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** Buttons that build a move, pick by pick. It knows no game and no variant: `select` says what can follow. */
export function picker<G extends GameTypes>(
  game: Game<G>,
  view: G["view"],
  names: readonly string[],
  picks: readonly Picked[],
  { setPicks, send }: { setPicks(picks: readonly Picked[]): void; send(move: G["move"]): void },
): HTMLElement {
  const { next, moves } = select(game, view, picks);
  const moveAfter = (pick: Picked): G["move"] => select(game, view, [...picks, pick]).moves[0]!;
  const choice = next.find((pick) => "choice" in pick);
  const asked = choice && describeChoice(game, view, moveAfter(choice), { names, card: formatCard });
  const more = next.filter((pick) => !("choice" in pick));
  return element(
    "div",
    { id: "picker" },
    element("p", {}, ...more.map((pick) => button(labelOf(pick), () => setPicks([...picks, pick])))),
    element(
      "p",
      {},
      picks.length > 0 ? `Picked: ${picks.map(labelOf).join(" ")} ` : "",
      ...moves.map((move) => button(inWords(move.type), () => send(move))),
      picks.length > 0 ? button("Start again", () => setPicks([])) : "",
    ),
    asked
      ? element(
          "fieldset",
          {},
          element("legend", {}, asked.question),
          ...asked.choices.map(({ choice, label }) => button(label, () => send(moveAfter({ choice })))),
        )
      : "",
  );
}
