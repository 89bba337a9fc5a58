// Finds the text of a setup in a link, or in a message that has passed through a chat program.
import { partsOf } from "../../core/parts";
import { gameById } from "../../frontend/any-game";
import type { Problem } from "../../frontend/issues";

const SETUP = /(?<![a-z\d])(palace|kings-corner)_[\p{L}\p{N}_.~-]*/giu;

const INCOMPLETE: Problem = {
  path: "setup",
  key: "incomplete-text",
  message: "The setup has been cut short or broken in two: copy the whole link",
};

const SEVERAL: Problem = {
  path: "setup",
  key: "several-setups",
  message: "The text has more than one setup: send one at a time",
};

function decodeIfValid(codes: string): string {
  try {
    return decodeURIComponent(codes);
  } catch {
    // The rest of a message may have a percent sign that encodes nothing.
    return codes;
  }
}

/** Text without percent-encoding, invisible characters, and the backslashes that Markdown puts before underscores. */
function decode(given: string): string {
  const once = (text: string): string => text.replace(/(%[\da-f]{2})+/gi, decodeIfValid);
  // A link that was passed on in another link has been encoded twice.
  return once(once(given))
    .replace(/\p{Cf}/gu, "")
    .replaceAll("\\_", "_");
}

/** Whether the text that follows a setup looks like more of it, and not like the rest of a sentence or a link. */
function continuesSetup(after: string, game: string): boolean {
  if (/^[^\s\w?&|]\w/.test(after)) return true;
  const [, word = ""] = /^,?\s+([\w.~-]*\w)/.exec(after) ?? [];
  const { options } = partsOf(gameById(game === "palace" ? game : "kings-corner")).engine;
  // A switch is the only part that has no dot.
  return /[_.]|^\d+$/.test(word) || Reflect.get(options, word)?.type === "boolean";
}

/** The text or the JSON of the setup in a message. Part of a text is refused, because it would mean another setup. */
export function findSetup(given: string): string | Problem {
  if (given.trim().startsWith("{")) return given.trim();
  const message = decode(given);
  const afterHash = message.slice(message.indexOf("#") + 1).trim();
  if (afterHash.startsWith("{")) return afterHash;
  const found = [...message.matchAll(SETUP)].filter(([text]) => text.includes("_players"));
  const isIncomplete = found.some(({ 0: text, 1: game, index }) => {
    const after = message.slice(index + text.length);
    return text.endsWith("..") || after.startsWith("…") || continuesSetup(after, game!.toLowerCase());
  });
  if (isIncomplete) return INCOMPLETE;
  // A full stop may end the sentence, and Markdown puts underscores around italics.
  const texts = found.map(([text]) => text.replace(/[._]{1,3}$/, ""));
  return new Set(texts).size > 1 ? SEVERAL : (texts[0] ?? afterHash);
}
