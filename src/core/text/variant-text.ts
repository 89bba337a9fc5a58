import type { Words } from "../api/messages";
import type { Settings, VariantText } from "../api/variant-text";

/** The parts of a variant that its words come from. */
export interface NamedText {
  readonly name: string;
  readonly settings?: Settings | true;
  readonly text?: VariantText;
}

/** A catalogue's words for variants, by name. */
export type Translations = { readonly [name: string]: VariantText | undefined };

/** Turns a name such as `noLead` into words: "no lead". */
export function nameInWords(name: string): string {
  return name.replace(
    /([a-z\d])([A-Z])/g,
    (_, last: string, capital: string) => `${last} ${capital.toLowerCase()}`,
  );
}

/** A variant's label: from a catalogue, from the variant itself, or else its name in words. */
export function labelOf({ name, text }: NamedText, translations?: Translations): string {
  return translations?.[name]?.label ?? text?.label ?? nameInWords(name);
}

/** One of a variant's sentences, if a catalogue or the variant itself has it. */
export function variantSentence(
  { name, settings, text }: NamedText,
  key: Exclude<keyof VariantText, "label" | "description">,
  details: object,
  words: Words,
  translations?: Translations,
): string | undefined {
  const message = translations?.[name]?.[key] ?? text?.[key];
  if (typeof message !== "function") return message;
  return message({ ...details, settings: typeof settings === "object" ? settings : {} } as never, words);
}

/** The question that a variant asks with some choices, and the label of each. */
export function questionOf(
  variant: NamedText,
  choices: readonly string[],
  words: Words,
  translations?: Translations,
): { readonly question: string; readonly labels: readonly string[] } {
  return {
    question: variantSentence(variant, "question", {}, words, translations) ?? labelOf(variant, translations),
    labels: choices.map(
      (choice) => variantSentence(variant, "choice", { choice }, words, translations) ?? choice,
    ),
  };
}
