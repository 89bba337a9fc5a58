import type { Rank } from "../cards/card";
import { packOf } from "../cards/pack";
import type { GameTypes } from "../core/api/types";
import type { Catalogue } from "../frontend/catalogue";

/** Text without the differences of case, width, spacing and commas that people's typing has. */
export function normalise(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\u200b|\ufe0e|\ufe0f/g, "")
    .replace(/[\s,]+/g, " ")
    .trim();
}

/** The phrases that a catalogue lets players type, each with its English. */
function phrasesIn<G extends GameTypes>({
  card,
  cardName,
  ranks = {},
  spots = {},
  commands = {},
}: Catalogue<G>): Map<string, string> {
  const cards = packOf({ decks: 1, jokers: 2 }).flatMap((code) =>
    [card, cardName].map((write) => [write?.(code), code]),
  );
  const named = [
    ...Object.entries<string | undefined>(ranks as Record<Rank, string>),
    ...Object.entries(spots),
  ];
  const all = [...cards, ...named.map(([english, phrase]) => [phrase, english]), ...Object.entries(commands)];
  return new Map(
    all.flatMap(([phrase, english]) => (phrase ? [[normalise(phrase), String(english)] as const] : [])),
  );
}

/** A function that replaces the phrases of a catalogue in normalised text by their English, longest phrase first. */
export function translatorFor<G extends GameTypes>(catalogue: Catalogue<G> = {}): (text: string) => string {
  const phrases = phrasesIn(catalogue);
  const longest = Math.max(1, ...[...phrases.keys()].map((phrase) => phrase.split(" ").length));
  return (text) => {
    const words = text.split(" ");
    const english: string[] = [];
    while (words.length > 0) {
      let length = Math.min(longest, words.length);
      while (length > 1 && !phrases.has(words.slice(0, length).join(" "))) length--;
      const phrase = words.splice(0, length).join(" ");
      english.push(phrases.get(phrase) ?? phrase);
    }
    return english.join(" ");
  };
}
