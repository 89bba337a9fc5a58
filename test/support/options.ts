// Generators of rules, made from `describeOptions` so that a new option or value joins them without an edit.
import { describeOptions, RANKS } from "cardshed";
import fc from "fast-check";

/** How many values are generated for a number that has no upper limit. */
const OPEN_RANGE = 80;

const scoringTable = fc.record(Object.fromEntries(RANKS.map((rank) => [rank, fc.nat(50)])));

/** Any value of an option or of a variant's setting, given its description. */
export function anyValue({ name, type, min, max = min + OPEN_RANGE - 1, nullable, values }) {
  switch (type) {
    case "boolean":
      return fc.boolean();
    case "integer":
      return nullable ? fc.option(fc.integer({ min, max }), { freq: 9 }) : fc.integer({ min, max });
    case "choice":
      // A description lists only the named tables of `scoring`, which also takes a custom one.
      return name === "scoring"
        ? fc.oneof(fc.constantFrom(...values), scoringTable)
        : fc.constantFrom(...values);
    case "ranks":
      return fc.subarray([...values], { maxLength: 5 });
    case "effects":
      return fc.dictionary(fc.constantFrom(...RANKS, "X"), fc.subarray([...values], { maxLength: 3 }), {
        maxKeys: 8,
      });
    default:
      throw new Error(`There is no generator for the type "${type}" of the option "${name}"`);
  }
}

/** Any of a game's options, each with any value. */
export function anyRules(game) {
  const options = describeOptions(game).map((option) => [option.name, anyValue(option)]);
  return fc.record(Object.fromEntries(options), { requiredKeys: [] });
}
