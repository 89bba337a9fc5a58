const WIDTH = 80;

/** Rows as lines, with their cells lined up. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join("   ")}`.trimEnd())
    .join("\n");
}

/** Items numbered from 1, in as many columns as fit. */
export function numbered(items: readonly string[]): string {
  const cells = items.map((item, i) => `${String(i + 1).padStart(2)}) ${item}`);
  const across = Math.max(1, Math.floor(WIDTH / (Math.max(...cells.map((cell) => cell.length)) + 3)));
  const rows = Array.from({ length: Math.ceil(cells.length / across) }, (_, row) =>
    cells.slice(row * across, (row + 1) * across),
  );
  return columns(rows);
}

/** The item of a {@link numbered} list that an answer names by its number, if any. */
export function byNumber<T>(items: readonly T[], answer: string): T | undefined {
  return /^\d+$/.test(answer) ? items[Number(answer) - 1] : undefined;
}
