import { checkRules, describeOptions, describePresets, mergeRules, type OptionDescription } from "cardshed";
import type { ReactNode } from "react";
import { KITS } from "../../shared/games";
import type { Setup } from "../../shared/setup";
import { capitalised } from "../../shared/words";
import type { Menu } from "./choices";
import { OptionField } from "./option-field";
import { numbers, type Options, Select } from "./select";

const TYPES = ["boolean", "choice", "integer", "ranks", "effects"];

const LENGTHS: Options<Setup["length"]> = [
  [{ deals: 1 }, "One deal"],
  [{ deals: 3 }, "Three deals"],
  [{ deals: 5 }, "Five deals"],
  [{ target: 3 }, "To 3 points"],
  [{ target: 25 }, "To 25 points"],
  [{ target: 100 }, "To 100 points"],
];

const COUNTS: Options<Setup["count"]> = [
  [undefined, "Points"],
  ["losses", "Losses"],
  ["places", "Places"],
];

const DEALERS: Options<Setup["nextDealer"]> = [
  [undefined, "Clockwise"],
  ["loser", "The loser"],
];

/** What each field shows: the resolved rules, or while they have a fault what was entered, over the defaults. */
function valuesOf({ game, rules }: Setup): Record<string, unknown> {
  const check = checkRules(KITS[game].game, { rules });
  const defaults = describeOptions(KITS[game].game).map((option) => [option.name, option.default]);
  if (!check.ok) return mergeRules<Setup["rules"]>(Object.fromEntries(defaults), rules);
  // Resolved rules hold this option as an effect of the 7.
  const sevenForcesLower = "specials" in check.rules && check.rules.specials[7].includes("lower");
  return { ...check.rules, sevenForcesLower };
}

/** The size of the table, the match, a preset, and house rules on top of it. */
export function RulesForm({ setup, choices, change }: Menu): ReactNode {
  const { game } = KITS[setup.game];
  // Fields of one type have one shape, so they sit well together.
  const options = describeOptions(game).toSorted((a, b) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
  const presets = describePresets(game);
  const values = valuesOf(setup);
  const changed = Object.keys(choices.house).map(
    (key) => options.find(({ name }) => name === key)?.label ?? key,
  );
  const field = (option: OptionDescription): ReactNode => (
    <OptionField
      key={option.name}
      option={option}
      value={values[option.name]}
      onChange={(value) =>
        change({ house: mergeRules<Setup["rules"]>(choices.house, { [option.name]: value }) })
      }
    />
  );
  const select = <Name extends keyof typeof choices>(
    name: Name,
    label: string,
    offered: Options<(typeof choices)[Name]>,
    note?: string,
  ): ReactNode => (
    <Select
      label={label}
      options={offered}
      value={choices[name]}
      note={note}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const presetNames: Options<string | null> = [
    [null, "Standard"],
    ...presets.map(({ name }) => [name, capitalised(name)] as const),
  ];

  return (
    <section className="panel">
      <div className="fields">
        {select("players", "Players", numbers(2, 6))}
        {options.filter(({ name }) => name === "decks").map((decks) => field({ ...decks, description: "" }))}
        {select("preset", "Preset", presetNames)}
        {select("length", "Match", LENGTHS)}
        {select("count", "Count", COUNTS)}
        {select("nextDealer", "Next dealer", DEALERS)}
      </div>
      <small>{presets.find(({ name }) => name === choices.preset)?.description}</small>
      <details>
        <summary>House rules</summary>
        <div className="fields">{options.filter(({ name }) => name !== "decks").map(field)}</div>
      </details>
      {changed.length > 0 && (
        <small>
          Your changes to the preset: {changed.join(", ")}.{" "}
          <button type="button" className="link" onClick={() => change({ house: {} })}>
            Clear them
          </button>
        </small>
      )}
    </section>
  );
}
