import { type ReactNode, useState } from "react";
import { KITS } from "../../shared/games";
import type { Setup } from "../../shared/setup";
import { capitalised } from "../../shared/words";
import { RULE_FIELDS } from "./rule-fields";
import { numbers, type Options, Select } from "./select";

/** The lengths of match on offer. */
export const LENGTHS: Options<Setup["length"]> = [
  [{ deals: 1 }, "One deal"],
  [{ deals: 3 }, "Three deals"],
  [{ deals: 5 }, "Five deals"],
  [{ target: 25 }, "To 25 points"],
  [{ target: 100 }, "To 100 points"],
];

/** The value of every rule, defaults included, as a trial deal resolves them. */
function resolved({ game, rules }: Setup): Record<string, unknown> {
  const state = KITS[game].game.deal({ players: 2, seed: 0, rules });
  const sevenForcesLower = state.game === "palace" && state.rules.specials[7].includes("lower");
  return { ...state.rules, sevenForcesLower };
}

/** The size of the table, the length of the match, a preset, and house rules on top of it. */
export function RulesForm({
  setup,
  onChange,
}: {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}): ReactNode {
  const [preset, setPreset] = useState("standard");
  const presets: Record<string, object> = { standard: {}, ...KITS[setup.game].game.presets };
  const values = resolved(setup);
  const change = (part: Partial<Setup>): void => onChange({ ...setup, ...part });
  const setRule = (name: string, value: unknown): void =>
    change({ rules: { ...setup.rules, [name]: value } });

  return (
    <section className="panel">
      <div className="fields">
        <Select
          label="Players"
          options={numbers(2, 3, 4, 5, 6)}
          value={setup.players}
          onChange={(players) => change({ players })}
        />
        <Select
          label="Match"
          options={LENGTHS}
          value={setup.length}
          onChange={(length) => change({ length })}
        />
        <Select
          label="Preset"
          options={Object.keys(presets).map((name) => [name, capitalised(name)])}
          value={preset}
          onChange={(name) => {
            setPreset(name);
            change({ rules: { ...presets[name] } });
          }}
        />
      </div>
      <details>
        <summary>House rules</summary>
        <div className="fields">
          {Object.entries(RULE_FIELDS[setup.game]).map(([name, { label, options }]) =>
            options ? (
              <Select
                key={name}
                label={label}
                options={options}
                value={values[name]}
                onChange={(value) => setRule(name, value)}
              />
            ) : (
              <label key={name} className="tick">
                <input
                  type="checkbox"
                  checked={values[name] === true}
                  onChange={({ target }) => setRule(name, target.checked)}
                />
                {label}
              </label>
            ),
          )}
        </div>
      </details>
    </section>
  );
}
