import { describeOptions, describePresets, gameById } from "cardshed";
import { checkSetup } from "cardshed/table";
import { describeVariants } from "cardshed/variants";
import { type ReactNode, useState } from "react";
import { applyChange, type Change, type Draft, MOST_SEATS, problemWith, setupOf } from "../../shared/draft";
import { linkTo } from "../routes";
import { HouseRules, optionsOf } from "./house-rules";
import { LinkField } from "./link-field";
import { OptionField } from "./option-field";
import { numbers, type Options, Select } from "./select";

const LENGTHS: Options<Draft["length"]> = [
  [{ deals: 1 }, "One deal"],
  [{ deals: 3 }, "Three deals"],
  [{ deals: 5 }, "Five deals"],
  [{ target: 3 }, "To 3 points"],
  [{ target: 25 }, "To 25 points"],
  [{ target: 100 }, "To 100 points"],
];

const COUNTS: Options<Draft["count"]> = [
  ["points", "Points"],
  ["losses", "Losses"],
  ["places", "Places"],
];

const DEALERS: Options<Draft["nextDealer"]> = [
  ["clockwise", "Clockwise"],
  ["loser", "The loser"],
];

/** How many variants the pack does not suit. */
function misfitsIn(draft: Draft): number {
  const check = checkSetup(setupOf(draft));
  return check.ok ? 0 : check.issues.filter(({ path }) => path === "rules").length;
}

interface Props {
  readonly draft: Draft;
  readonly onChange: (change: Change) => void;
}

/** The size of the table, the length of the game, a preset, and house rules on top of it. */
export function RulesForm({ draft, onChange }: Props): ReactNode {
  const [addedJokers, setAddedJokers] = useState(false);
  const change = (edit: Change): void => {
    const withJokers = { ...edit, house: { jokers: 2 } };
    const needsJokers =
      edit.variants !== undefined &&
      misfitsIn(applyChange(draft, withJokers)) < misfitsIn(applyChange(draft, edit));
    setAddedJokers(needsJokers);
    onChange(needsJokers ? withJokers : edit);
  };

  const game = gameById(draft.game);
  const { players, preset = null, length, count = "points", nextDealer = "clockwise", house = {} } = draft;
  const problem = problemWith(setupOf(draft));
  const presets = describePresets(game);
  const presetNames: Options<string | null> = presets.map(({ name, label }) => [name, label]);
  const changed = [
    ...describeOptions(game).filter(({ name }) => name in house),
    ...describeVariants(game).filter(({ name }) => draft.variants?.[name]),
  ].map(({ label }) => label);
  // A large table needs more decks, so that field stands beside the number of players.
  const decks = optionsOf(draft).find(({ name }) => name === "decks")!;
  const select = <T,>(name: keyof Change, label: string, options: Options<T>, value: T): ReactNode => (
    <Select label={label} options={options} value={value} onChange={(next) => change({ [name]: next })} />
  );

  return (
    <section className="panel">
      <div className="fields">
        {select("players", "Players", numbers(2, MOST_SEATS), players)}
        <OptionField
          option={{ ...decks, description: "" }}
          value={decks.value}
          onChange={(value) => change({ house: { decks: value } })}
        />
        {select("preset", "Preset", [[null, "Standard"], ...presetNames], preset)}
        {select("length", "Length", LENGTHS, length)}
        {select("count", "Count", COUNTS, count)}
        {select("nextDealer", "Next dealer", DEALERS, nextDealer)}
      </div>
      <small>{presets.find(({ name }) => name === preset)?.description}</small>
      <HouseRules draft={draft} without={decks.name} onChange={change} />
      {(problem || addedJokers) && (
        <p role="alert" className="problem">
          {addedJokers && "Two jokers were added to the pack, because that rule needs them. "}
          {problem}
        </p>
      )}
      {changed.length > 0 && (
        <small>
          Changes to the preset: {changed.join(", ")}.{" "}
          <button type="button" className="link" onClick={() => change({ clear: true })}>
            Clear them
          </button>
        </small>
      )}
      {!problem && <LinkField label="Link to these rules" link={linkTo(draft)} />}
    </section>
  );
}
