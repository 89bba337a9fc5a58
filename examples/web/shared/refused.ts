import { CardshedError } from "cardshed";

/** A request that cannot be granted, with a reason that a player can be shown. */
export class Refused extends Error {}

/** Runs a request, and gives the reason if it is refused, or else `null`. Any other error is a bug. */
export function refusalOf(request: () => void): string | null {
  try {
    request();
    return null;
  } catch (error) {
    if (error instanceof Refused || error instanceof CardshedError) return error.message;
    throw error;
  }
}
