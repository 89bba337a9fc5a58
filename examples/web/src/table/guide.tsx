import { describeRules } from "cardshed";
import type { Setup } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import type { ReactNode } from "react";

const COUNTED = { points: "its points", losses: "1 for the loser", places: "each place less one" };

function lengthInWords({ target, deals = 1, count = "points", nextDealer }: Setup["match"]): string {
  if (target === undefined && deals === 1) return "One deal.";
  const end = target === undefined ? `of ${deals} deals` : `until a total reaches ${target}`;
  const dealer = nextDealer === "loser" ? " The loser deals next." : "";
  return `A match ${end}. A deal counts ${COUNTED[count]}, and the lowest total wins.${dealer}`;
}

/** The length of the game, and the rules of this table. */
export function Rules({ setup }: { readonly setup: Setup }): ReactNode {
  return (
    <>
      <b>{lengthInWords(setup.match)}</b>
      <ul>
        {describeRules(gameFor(setup), setup.rules).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </>
  );
}

/** How to work the table. */
export function Controls(): ReactNode {
  return (
    <small>
      Whatever glows can be played; press anything else to learn why not. The arrow keys go round the choices,
      Enter picks one, and Escape lets go. U is undo, and H asks for a hint.
    </small>
  );
}
