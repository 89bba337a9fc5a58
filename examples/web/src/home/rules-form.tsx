import { describeOptions, describePresets, mergeRules } from "cardshed";
import { describeVariants } from "cardshed/variants";
import type { ReactNode } from "react";
import { KITS } from "../../shared/games";
import { problemWith, type Setup } from "../../shared/setup";
import type { Menu } from "./choices";
import { HouseRules, optionsOf } from "./house-rules";
import { OptionField } from "./option-field";
import { numbers, type Options, Select } from "./select";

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

/** The size of the table, the match, a preset, and house rules on top of it. */
export function RulesForm({ setup, choices, change }: Menu): ReactNode {
  const { game } = KITS[setup.game];
  const presets = describePresets(game);
  const changed = [
    ...describeOptions(game).filter(({ name }) => name in choices.house),
    ...describeVariants(game).filter(({ name }) => setup.variants?.[name]),
  ].map(({ label }) => label);
  // A large table needs more decks, so that field stands beside the number of players.
  const decks = optionsOf(setup).find(({ name }) => name === "decks")!;
  const onRules = (rules: Setup["rules"]): void =>
    change({ house: mergeRules<Setup["rules"]>(choices.house, rules) });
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
    ...presets.map(({ name, label = name }) => [name, label] as const),
  ];

  return (
    <section className="panel">
      <div className="fields">
        {select("players", "Players", numbers(2, 6))}
        <OptionField
          option={{ ...decks, description: "" }}
          value={decks.value}
          onChange={(value) => onRules({ decks: value })}
        />
        {select("preset", "Preset", presetNames)}
        {select("length", "Match", LENGTHS)}
        {select("count", "Count", COUNTS)}
        {select("nextDealer", "Next dealer", DEALERS)}
      </div>
      <small>{presets.find(({ name }) => name === choices.preset)?.description}</small>
      <HouseRules
        setup={setup}
        problem={problemWith(setup)}
        without={decks.name}
        onRules={onRules}
        onVariants={(variants) => change({ variants })}
      />
      {changed.length > 0 && (
        <small>
          Your changes to the preset: {changed.join(", ")}.{" "}
          <button type="button" className="link" onClick={() => change({ house: {}, variants: {} })}>
            Clear them
          </button>
        </small>
      )}
    </section>
  );
}
