import { checkRules, kingsCorner, palace } from "cardshed";
import { describeVariants, gameWith } from "cardshed/variants";
import fc from "fast-check";
import { sample, trials } from "./games";
import { anyValue } from "./options";

/** Rules under which every variant has something to do. */
export const BUSY_RULES = {
  palace: {
    jokers: 2,
    specials: { 3: ["wild", "transparent"], 5: ["reverse", "skip"], 7: ["lower"], 8: ["skip"] },
  },
  "kings-corner": {},
};

export const namesOf = (game) => describeVariants(game).map(({ name }) => name);

/** Whether `gameWith` takes these variants. It refuses two that share a rank or contradict each other. */
function isAccepted(game, variants) {
  try {
    gameWith(game, variants);
    return true;
  } catch (error) {
    if (error.code === "invalid-options") return false;
    throw error;
  }
}

/** These variants, each with any settings, whether or not they can be used together. */
function uncheckedSettings(game, names) {
  const settingsOf = ({ settings }) =>
    fc.record(Object.fromEntries(settings.map((setting) => [setting.name, anyValue(setting)])));
  const described = describeVariants(game).filter(({ name }) => names.includes(name));
  return fc.record(Object.fromEntries(described.map((variant) => [variant.name, settingsOf(variant)])));
}

/** Whether some settings let these variants be used together. */
export const goTogether = (game, names) =>
  sample(uncheckedSettings(game, names), 30).some((variants) => isAccepted(game, variants));

/** These variants, each with any settings that let them be used together. */
export function anySettings(game, names) {
  if (!goTogether(game, names)) throw new Error(`No settings let ${names.join(", ")} be used together`);
  return uncheckedSettings(game, names).filter((variants) => isAccepted(game, variants));
}

/** A trial of any options, in a game with up to four of its variants. */
export function variantTrials(plain) {
  const chosen = fc
    .subarray(namesOf(plain), { maxLength: 4 })
    .chain((names) => uncheckedSettings(plain, names))
    .filter((variants) => isAccepted(plain, variants));
  return fc
    .tuple(chosen, trials(plain))
    .map(([variants, trial]) => ({ variants, ...trial }))
    .filter(({ variants, deal }) => checkRules(gameWith(plain, variants), deal).ok);
}

/** Each shipped variant alone, with its default settings. */
export const SHIPPED = [palace, kingsCorner].flatMap((plain) =>
  namesOf(plain).map((name) => ({
    name,
    plain,
    game: gameWith(plain, { [name]: true }),
    rules: BUSY_RULES[plain.id],
  })),
);
