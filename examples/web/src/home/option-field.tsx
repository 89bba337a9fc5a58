import type { OptionDescription } from "cardshed";
import { type ReactNode, useState } from "react";
import { capitalised } from "../../shared/words";
import { ACES_HIGH } from "../cards/held";
import { rankLabel } from "../cards/labels";
import { numbers, type Options, Select } from "./select";

interface Props {
  readonly option: OptionDescription;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

interface TicksProps {
  readonly legend: string;
  readonly values: readonly string[];
  readonly ticked: unknown;
  readonly onChange: (ticked: string[]) => void;
}

function Ticks({ legend, values, ticked, onChange }: TicksProps): ReactNode {
  const has = (value: string): boolean => Array.isArray(ticked) && ticked.includes(value);
  return (
    <fieldset>
      <legend>{legend}</legend>
      {values.map((value) => (
        <label key={value} className="tick">
          <input
            type="checkbox"
            checked={has(value)}
            onChange={() => onChange(values.filter((other) => has(other) !== (other === value)))}
          />
          {rankLabel(value)}
        </label>
      ))}
    </fieldset>
  );
}

/** Left empty, it means "never" if the option has that, and otherwise the default. */
function NumberField({
  option: { label, min, nullable, default: usual },
  value,
  onChange,
}: Props): ReactNode {
  const [empty, setEmpty] = useState(false);
  return (
    <label>
      {label}
      <input
        type="number"
        min={min}
        placeholder={nullable ? "Never" : String(usual)}
        value={typeof value === "number" && !empty ? value : ""}
        onBlur={() => setEmpty(false)}
        onChange={({ target }) => {
          setEmpty(target.value === "");
          onChange(target.value !== "" ? target.valueAsNumber : nullable ? null : usual);
        }}
      />
    </label>
  );
}

/** The form field for one of the library's options. An option of a type that is unknown here is left out. */
export function OptionField({ option, value, onChange }: Props): ReactNode {
  const { type, label, description, values = [], min = 0, max, nullable } = option;
  const select = (options: Options<unknown>): ReactNode => (
    <Select label={label} options={options} value={value} onChange={onChange} note={description} />
  );
  if (type === "choice") return select(values.map((choice) => [choice, capitalised(choice)]));
  if (type === "integer" && max !== undefined)
    return select([...(nullable ? [[null, "Not set"] as const] : []), ...numbers(min, max)]);
  if (type === "ranks")
    return <Ticks legend={description} values={values} ticked={value} onChange={onChange} />;
  if (type === "effects") {
    return (
      <details>
        <summary>{label}</summary>
        {ACES_HIGH.map((rank) => (
          <Ticks
            key={rank}
            legend={rankLabel(rank)}
            values={values}
            ticked={Object(value)[rank]}
            onChange={(effects) => onChange({ [rank]: effects })}
          />
        ))}
      </details>
    );
  }
  if (type !== "boolean" && type !== "integer") return null;
  return (
    <div className="field">
      {type === "boolean" ? (
        <label className="tick">
          <input
            type="checkbox"
            checked={value === true}
            onChange={({ target }) => onChange(target.checked)}
          />
          {label}
        </label>
      ) : (
        <NumberField option={option} value={value} onChange={onChange} />
      )}
      <small>{description}</small>
    </div>
  );
}
