import { useState } from "react";

/** Words that last until `moment` changes. Those that arrive later than that are dropped. */
export function useWordsFor(moment: string | number): [string | null, (words: string | null) => void] {
  const [said, setSaid] = useState({ moment, words: null as string | null });
  if (said.moment !== moment) setSaid({ moment, words: null });
  return [said.words, (words) => setSaid((last) => (last.moment === moment ? { moment, words } : last))];
}
