import type { ReactNode } from "react";
import type { GameId } from "../../shared/games";
import type { Setup } from "../../shared/setup";

/** Each game in two sentences. */
export const BLURBS: Readonly<Record<GameId, string>> = {
  palace:
    "Match or beat the pile, or pick it up. Shed your hand, then your face-up cards, then the blind ones.",
  "kings-corner":
    "Build down in alternating colours, and start the corners with kings. Empty your hand first.",
};

/** The match, and the rules of this table. */
export function Rules({ setup }: { readonly setup: Setup }): ReactNode {
  return <p>{BLURBS[setup.game]}</p>;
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
