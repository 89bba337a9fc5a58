import { describeRules } from "cardshed";
import type { ReactNode } from "react";
import { describeMatch, gameOf, type Setup } from "../../shared/setup";

/** The match, and the rules of this table. */
export function Rules({ setup }: { readonly setup: Setup }): ReactNode {
  return (
    <>
      <b>{describeMatch(setup)}</b>
      <ul>
        {describeRules(gameOf(setup), setup.rules).map((sentence) => (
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
