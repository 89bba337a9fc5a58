import type { OptionDescription as Option } from "cardshed";
import { type ReactNode, useState } from "react";
import { ACES_HIGH } from "../cards/held";
import { numbers, type Options, Select } from "./select";

interface Props {
  readonly option: Option;
  readonly value: unknown;
  /** `ticked` is the entry that was changed, if the value is a list. */
  readonly onChange: (value: unknown, ticked?: string) => void;
}

interface TickProps {
  readonly label: string;
  readonly description?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** A box to tick, with a line under it. */
export function Tick({ label, description, checked, onChange }: TickProps): ReactNode {
  return (
    <div className="field">
      <label className="tick">
        <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
        {label}
      </label>
      {description && <small>{description}</small>}
    </div>
  );
}

function labelOf({ valueLabels }: Option, value: string): string {
  return valueLabels?.[value] ?? value;
}

function Ticks({ legend, option, value, onChange }: Props & { readonly legend: string }): ReactNode {
  const { values = [] } = option;
  const has = (one: string): boolean => Array.isArray(value) && value.includes(one);
  return (
    <fieldset className="ticks">
      <legend>{legend}</legend>
      {values.map((one) => (
        <Tick
          key={one}
          label={labelOf(option, one)}
          checked={has(one)}
          onChange={(on) =>
            onChange(
              values.filter((other) => (other === one ? on : has(other))),
              one,
            )
          }
        />
      ))}
    </fieldset>
  );
}

/** Left empty, it means "never" if the option has that, and otherwise the default. */
function NumberField({ option, value, onChange }: Props): ReactNode {
  const { label, description, min, nullable, default: usual } = option;
  // While it is being typed in, the field shows what was typed, whatever else arrives.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <div className="field">
      <label>
        {label}
        <input
          type="number"
          min={min}
          placeholder={nullable ? "Never" : String(usual)}
          value={typed ?? (typeof value === "number" ? value : "")}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(target.value !== "" ? target.valueAsNumber : nullable ? null : usual);
          }}
        />
      </label>
      <small>{description}</small>
    </div>
  );
}

function Control(props: Props): ReactNode {
  const { option, value, onChange } = props;
  const { type, label, description, values = [], min = 0, max, nullable } = option;
  const select = (options: Options<unknown>): ReactNode => (
    <Select label={label} options={options} value={value} onChange={onChange} note={description} />
  );
  switch (type) {
    case "boolean":
      return <Tick {...{ label, description, onChange }} checked={value === true} />;
    case "choice":
      return select(values.map((choice) => [choice, labelOf(option, choice)]));
    case "integer":
      if (max === undefined) return <NumberField {...props} />;
      return select([...(nullable ? [[null, "Not set"] as const] : []), ...numbers(min, max)]);
    case "ranks":
      return <Ticks {...props} legend={description} />;
    case "effects":
      return (
        <details className="ticks">
          <summary>{description}</summary>
          {ACES_HIGH.map((rank) => (
            <Ticks
              key={rank}
              legend={labelOf(option, rank)}
              option={option}
              value={Object(value)[rank]}
              onChange={(effects, ticked) => onChange({ [rank]: effects }, ticked)}
            />
          ))}
        </details>
      );
    default:
      return null;
  }
}

/** The form field for an option, or for a variant's setting. It is disabled while other options leave it idle. */
export function OptionField(props: Props): ReactNode {
  return (
    <fieldset className="option" disabled={!props.option.applies}>
      <Control {...props} />
    </fieldset>
  );
}
