import { CardshedError, type Game, type GameTypes } from "cardshed";
import { checkSetup } from "cardshed/table";
import { type ChosenVariants, gameWith } from "cardshed/variants";

/** The house rules of a match. */
export interface HouseRules<G extends GameTypes> {
  /** The options, as `deal` takes them. */
  readonly rules?: G["options"] | undefined;
  /** The variants, as `gameWith` takes them. */
  readonly variants?: ChosenVariants<G> | undefined;
}

/** A match's `setupData`: `{ rules, variants }`, or the rules alone. */
export type SetupData<G extends GameTypes> = HouseRules<G> | G["options"];

/** Puts either form of `setupData` into the first. It checks nothing. */
export function houseRulesIn<G extends GameTypes>(data: SetupData<G> | undefined): HouseRules<G> {
  const isWhole = "rules" in Object(data) || "variants" in Object(data);
  return (isWhole ? data : { rules: data }) as HouseRules<G>;
}

/** The game of a match, with its variants. */
export function gameOf<G extends GameTypes>(base: Game<G>, { variants }: HouseRules<G>): Game<G> {
  return variants === undefined ? base : gameWith(base, variants);
}

/** Says why a client's `setupData` makes no match for this many players, or returns `undefined` if it makes one. */
export function whyNoMatch<G extends GameTypes>(
  base: Game<G>,
  data: SetupData<G> | undefined,
  players: number,
): string | undefined {
  const { rules, variants, ...others } = houseRulesIn<G>(data);
  const [extra] = Object.keys(others);
  if (extra !== undefined) return `setupData.${extra} is unknown: the fields are rules and variants`;
  const check = checkSetup({ game: base.id, players, rules, variants });
  if (!check.ok) return check.issues.map(({ path, message }) => `${path}: ${message}`).join("\n");
  try {
    // `checkSetup` does not know of any variants that `base` already has.
    gameOf(base, { variants }).deal({ players, rules });
    return undefined;
  } catch (error) {
    if (error instanceof CardshedError) return error.message;
    throw error;
  }
}
