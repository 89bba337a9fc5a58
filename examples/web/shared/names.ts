import * as v from "valibot";

/** The longest name of a player. */
export const MAX_NAME = 20;

/** A character that leaves a mark. The last of those that do not is the blank of Braille. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

/** A name as a person types it. */
export const NameSchema = v.pipe(
  v.string(),
  // Control characters and direction overrides would garble the lines that a name stands in.
  v.transform((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim()),
  v.regex(VISIBLE, "Give a name"),
  v.maxLength(MAX_NAME, `A name has at most ${MAX_NAME} characters`),
);

/** Takes no notice of case, spaces, punctuation or invisible characters. */
const { compare } = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });

/** A name, with a number after it if it reads like one that is taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  let distinct = name;
  for (let n = 2; taken.some((other) => compare(other, distinct) === 0); n++) distinct = `${name} ${n}`;
  return distinct;
}

/** Names with the repeats numbered, so that the log tells them apart. */
export function distinctNames(names: readonly string[]): string[] {
  const distinct: string[] = [];
  for (const name of names) distinct.push(distinctName(name, distinct));
  return distinct;
}
