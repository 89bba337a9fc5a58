// Players in sentences. An app may name its own player "Du", which changes the verb and the pronoun.
import type { Words } from "cardshed";

const IRREGULAR: Readonly<Record<string, string>> = {
  ist: "bist",
  hat: "hast",
  muss: "musst",
  darf: "darfst",
};

/** A player and a verb, which is given in the third person: "Anna zieht", "Du ziehst". */
export function does({ name }: Words, seat: number, verb: string): string {
  if (name(seat) !== "Du") return `${name(seat)} ${verb}`;
  return `Du ${IRREGULAR[verb] ?? verb.replace(/(?<![sz])t$/, "st")}`;
}

/** A player in the middle of a sentence, where "Du" becomes the given `pronoun`. */
export function named({ name }: Words, seat: number, pronoun: "du" | "dich" | "dir"): string {
  return name(seat) === "Du" ? pronoun : name(seat);
}
