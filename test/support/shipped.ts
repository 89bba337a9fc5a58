import { checkRules, kingsCorner, palace } from "cardshed";
import { describeVariants, gameWith } from "cardshed/variants";
import fc from "fast-check";
import { trials } from "./games";

/** Ranks for the variants that may not share one. */
const OWN_RANKS = { attack: "X", declaredWild: "4", swapHands: "9", chooseNext: "Q", bottomToTop: "6" };

/** Rules under which every variant has something to do. */
export const BUSY_RULES = {
  palace: {
    jokers: 2,
    specials: { 3: ["wild", "transparent"], 5: ["reverse", "skip"], 7: ["lower"], 8: ["skip"] },
  },
  "kings-corner": {},
};

export const namesOf = (game) => describeVariants(game).map(({ name }) => name);

function anyValue({ type, min, max, values }) {
  if (type === "boolean") return fc.boolean();
  if (type === "integer") return fc.integer({ min, max });
  return type === "ranks" ? fc.subarray([...values], { maxLength: 3 }) : fc.constantFrom(...values);
}

/** These variants, each with any settings that let them go together. */
export function anySettings(game, names) {
  const described = describeVariants(game).filter(({ name }) => names.includes(name));
  const settingsOf = (variant) =>
    variant.settings.map((setting) => [
      setting.name,
      setting.name === "rank" && variant.name in OWN_RANKS
        ? fc.constant(OWN_RANKS[variant.name])
        : anyValue(setting),
    ]);
  return fc.record(
    Object.fromEntries(
      described.map((variant) => [variant.name, fc.record(Object.fromEntries(settingsOf(variant)))]),
    ),
  );
}

/** A trial of any options, in a game with up to four of its variants. */
export function variantTrials(plain) {
  const chosen = fc.subarray(namesOf(plain), { maxLength: 4 }).chain((names) => anySettings(plain, names));
  return fc
    .tuple(chosen, trials(plain, plain === palace ? { jokers: 2 } : {}))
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
