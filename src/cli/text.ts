/** Text from a bot, kept from breaking a line or steering the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

/** Rows as aligned lines: the first column to the left, and the others to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(width(i)) : cell.padStart(width(i)))).join("   "),
  );
}

/** A word as it must be typed in a shell. */
export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
