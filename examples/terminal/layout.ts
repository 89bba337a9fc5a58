const WIDTH = 80;

/** Rows as lines, with their cells lined up. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join("   ")}`.trimEnd())
    .join("\n");
}

/** Some cells, in as many columns as fit. */
export function grid(cells: readonly string[]): string {
  const across = Math.max(1, Math.floor(WIDTH / (Math.max(...cells.map((cell) => cell.length)) + 3)));
  const rows = Array.from({ length: Math.ceil(cells.length / across) }, (_, row) =>
    cells.slice(row * across, (row + 1) * across),
  );
  return columns(rows);
}
