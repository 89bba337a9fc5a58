import { CardshedError, type Game, type GameTypes } from "cardshed";
import { type ChosenVariants, gameWith } from "cardshed/variants";

/** What a match is played by. */
export interface Setup<G extends GameTypes> {
  /** The options, as `deal` takes them. */
  readonly rules?: G["options"] | undefined;
  /** As `gameWith` takes them. */
  readonly variants?: ChosenVariants<G> | undefined;
}

/** A match's `setupData`: `{ rules, variants }`, or the options themselves, with or without `variants` among them. */
export type SetupData<G extends GameTypes> = Setup<G> | (G["options"] & Pick<Setup<G>, "variants">);

/** Tells the rules from the variants. It checks neither: `deal` and `gameWith` do. */
export function readSetup<G extends GameTypes>(data: SetupData<G> | undefined): Setup<G> {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return { rules: data as undefined };
  const { rules, variants, ...others } = data as Setup<G>;
  if (rules === undefined) return { rules: others, variants };
  const [extra] = Object.keys(others);
  if (extra === undefined) return { rules, variants };
  throw new CardshedError("invalid-options", `setupData.${extra} is unknown: the fields are rules, variants`);
}

/** The game of a match. */
export function gameOf<G extends GameTypes>(game: Game<G>, { variants }: Setup<G>): Game<G> {
  return variants === undefined ? game : gameWith(game, variants);
}
