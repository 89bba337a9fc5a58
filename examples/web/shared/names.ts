import * as v from "valibot";

/** The longest name of a player. */
export const MAX_NAME = 20;

/** A character that leaves a mark. The last of those that do not is the blank of Braille. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

const BOT_NAMES = ["Wren", "Finch", "Lark", "Heron", "Owl", "Crow", "Swift", "Kite", "Dove", "Stork", "Tern"];

/** A name as a person types it. */
export const NameSchema = v.pipe(
  v.string(),
  // Control characters and direction overrides would garble the lines that a name stands in.
  v.transform((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim()),
  v.regex(VISIBLE, "Give a name"),
  v.maxLength(MAX_NAME, `A name has at most ${MAX_NAME} characters`),
);

const { compare } = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });

/** Whether two names read alike, whatever their case, spaces, punctuation or invisible characters. */
export function readAlike(one: string, other: string): boolean {
  return compare(one, other) === 0;
}

/** A name, with a number after it if it reads like one that is taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  let distinct = name;
  for (let n = 2; taken.some((other) => readAlike(other, distinct)); n++) distinct = `${name} (${n})`;
  return distinct;
}

/** A name for a new bot. */
export function botName(taken: readonly string[]): string {
  return BOT_NAMES.find((name) => distinctName(name, taken) === name) ?? distinctName("Bot", taken);
}
