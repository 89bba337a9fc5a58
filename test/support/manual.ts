// Reads the pages of the manual, so that tests can compare them with the code.
import { readFileSync } from "node:fs";
import { expect } from "vitest";

export const readPage = (name) => readFileSync(`docs/${name}.md`, "utf8");

/** Everything that some Markdown sets in backticks. */
export const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The text under each third-level heading that is made of code, by each name in that heading. */
export function sectionsIn(text) {
  const sections = text.split(/^(?=#{1,3} )/m).filter((section) => section.startsWith("### `"));
  return new Map(
    sections.flatMap((section) => codeIn(section.split("\n")[0]).map((name) => [name, section])),
  );
}

/** The rows of all tables whose first column has this title. Each row's other cells are kept under its first. */
export function rowsUnder(title, text) {
  const cellsOf = (line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim());
  const rows = (text.match(/(^\|.*\n)+/gm) ?? [])
    .map((table) => table.trimEnd().split("\n").map(cellsOf))
    .filter(([titles]) => titles[0] === title)
    .flatMap((table) => table.slice(2));
  return new Map(rows.map(([first, ...others]) => [first.replaceAll("`", ""), others]));
}

/** Checks that there is one row for each option or setting, with its default and its range or values. */
export function expectOptionRows(rows, options) {
  expect([...rows.keys()].sort()).toEqual(options.map(({ name }) => name).sort());
  for (const { name, type, min, max, values, default: usual } of options) {
    const [shown, meaning] = rows.get(name);
    if (type !== "effects") expect(JSON.parse(codeIn(shown)[0]), name).toEqual(usual);
    if (type === "integer")
      expect(meaning, name).toContain(max === undefined ? `${min} or more` : `${min} to ${max}`);
    // The ranks are listed once for the whole page.
    if (type === "choice" && name !== "rank")
      for (const value of values) expect(meaning, name).toContain(`"${value}"`);
  }
}

/** The string literals in one type of a source file. Those of a union of objects are their `kind`s. */
export function literalsOf(type, file) {
  const [body] = new RegExp(`^export type ${type} =[^]*?;$(?=\\n\\n|\\n(?![^]))`, "m").exec(
    readFileSync(file, "utf8"),
  );
  const pattern = body.includes("kind:") ? /kind: "([^"]+)"/g : /"([^"]+)"/g;
  return [...body.matchAll(pattern)].map(([, literal]) => literal);
}
