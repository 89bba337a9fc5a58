import { formatSetup } from "cardshed/table";
import { type Draft, setupOf } from "../shared/draft";

/** The address of the game alone. Screens live in the hash, so that a reload comes back to them. */
export const SOLO = "#solo";

/** The address of a room, up to its id. */
export const ROOM = "#room=";

/** The link that offers a setup to whoever opens it. The draft must have no faults. */
export function linkTo(draft: Draft): string {
  return `${location.origin}/#${formatSetup(setupOf(draft))}`;
}
