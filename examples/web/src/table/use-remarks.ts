import { useState } from "react";
import type { Snapshot } from "../../shared/snapshot";
import type { Line } from "./log-lines";

/** Words that last until `moment` changes. Those that arrive later than that are dropped. */
export function useWordsFor(moment: string | number): [string | null, (words: string | null) => void] {
  const [said, setSaid] = useState({ moment, words: null as string | null });
  if (said.moment !== moment) setSaid({ moment, words: null });
  return [said.words, (words) => setSaid((last) => (last.moment === moment ? { moment, words } : last))];
}

/** The latest news in the log since the viewer last acted, and a function to call when they do. */
export function useNews(
  { events, eventsBefore }: Snapshot,
  lines: readonly Line[],
): [string | null, () => void] {
  const length = eventsBefore + events.length;
  const [read, setRead] = useState(length);
  // An undo or a new deal shortens the log.
  if (read > length) setRead(length);
  return [lines.findLast(({ at, news }) => news && at >= read)?.text ?? null, () => setRead(length)];
}
