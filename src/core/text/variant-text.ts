import type { Words } from "../api/messages";
import type { Settings, VariantText } from "../api/variant-text";

/** The part of a variant that its words come from. */
export interface Speaker {
  readonly name: string;
  readonly settings?: Settings | true;
  readonly text?: VariantText;
}

/** A catalogue's words for variants, by name. */
export type Translations = { readonly [name: string]: VariantText | undefined };

/** A name such as `noLead` as words: "no lead". */
export function nameInWords(name: string): string {
  return name.replace(
    /([a-z\d])([A-Z])/g,
    (_, last: string, capital: string) => `${last} ${capital.toLowerCase()}`,
  );
}

/** A variant's label, if it or a catalogue has one. */
export function labelOf({ name, text }: Speaker, translations?: Translations): string | undefined {
  return translations?.[name]?.label ?? text?.label;
}

/** One of a variant's sentences, if it or a catalogue has it. */
export function variantSays(
  { name, settings, text }: Speaker,
  key: Exclude<keyof VariantText, "label">,
  details: object,
  words: Words,
  translations?: Translations,
): string | undefined {
  const message = translations?.[name]?.[key] ?? text?.[key];
  if (typeof message !== "function") return message;
  return message({ ...details, settings: typeof settings === "object" ? settings : {} } as never, words);
}
