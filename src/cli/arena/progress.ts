const BAR = 30;

/** A bar that is redrawn in place and cleared at the end. It stays out of files and pipes. */
export function progressBar(
  stream: { readonly isTTY?: boolean; write(text: string): unknown },
  total: number,
): (done: number) => void {
  return (done) => {
    if (!stream.isTTY) return;
    const bar = "█".repeat(Math.floor((BAR * done) / total)).padEnd(BAR, "░");
    stream.write(`\r\x1b[K${done < total ? `${bar} ${done}/${total} deals` : ""}`);
  };
}
