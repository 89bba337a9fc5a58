import { checkRules, type Game, type GameTypes } from "cardshed";

/** Rules that can be dealt by, or in one line why there are none. */
export type Fit<G extends GameTypes> =
  | {
      readonly ok: true;
      readonly rules: G["options"];
      readonly addsJokers: boolean;
      readonly maxPlayers: number;
    }
  | { readonly ok: false; readonly message: string };

/** Said when {@link fit} has added them. */
export const JOKERS_ADDED = "Two jokers are added to the pack, for the variants.";

/** Fits rules to a game's variants. No preset has jokers, so two are added for a variant that needs them. */
export function fit<G extends GameTypes>(game: Game<G>, rules: G["options"], players?: number): Fit<G> {
  const plain = checkRules(game, { players, rules });
  if (plain.ok) return { ok: true, rules, addsJokers: false, maxPlayers: plain.maxPlayers };
  const more = { ...rules, jokers: 2 };
  const check = checkRules(game, { players, rules: more });
  if (check.ok) return { ok: true, rules: more, addsJokers: true, maxPlayers: check.maxPlayers };
  // Name a fault that jokers would not mend.
  const lasting = plain.issues.find(({ message }) => check.issues.some((issue) => issue.message === message));
  return { ok: false, message: (lasting ?? plain.issues[0]!).message };
}
