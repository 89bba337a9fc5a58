import { type ReactNode, useId } from "react";

/** The values on offer, each with its words and perhaps a detail after them. */
export type Options<T> = readonly (readonly [value: T, text: string, detail?: string])[];

interface Props<T> {
  readonly label: string;
  readonly options: Options<T>;
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** A line under the menu. */
  readonly note?: string | undefined;
}

/** A range of whole numbers as options. */
export function numbers(min: number, max: number): Options<number> {
  return Array.from({ length: max - min + 1 }, (_, i) => [min + i, String(min + i)]);
}

/** A labelled menu of values of any type. A value that is not on offer, such as one from a link, is listed last. */
export function Select<T>({ label, options: offered, value, onChange, note }: Props<T>): ReactNode {
  const id = useId();
  const isChosen = ([candidate]: Options<T>[number]): boolean =>
    JSON.stringify(candidate) === JSON.stringify(value);
  const other = JSON.stringify(value ?? "")
    .replace(/[{}"]/g, "")
    .replace(/:/g, ": ");
  const options: Options<T> = offered.some(isChosen) ? offered : [...offered, [value, other]];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={options.find(isChosen)![1]}
        onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
      >
        {options.map(([, text, detail]) => (
          <option key={text} value={text}>
            {text}
            {detail}
          </option>
        ))}
      </select>
      {note && <small>{note}</small>}
    </div>
  );
}
