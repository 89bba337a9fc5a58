import type { Words } from "../core/api/messages";
import type { GameTypes, RecordEntry } from "../core/api/types";
import type { Variant } from "../core/api/variant";
import type { Parts } from "../core/parts";
import { findSentence } from "../core/text/format";
import { questionOf } from "../core/text/variant-text";
import type { Catalogue, MoveLabels } from "./catalogue";

const COMMON_LABELS: Required<Pick<MoveLabels<GameTypes>, "resign" | "withChoice">> = {
  resign: "Resign",
  withChoice: ({ move, choice }) => `${move}: ${choice}`,
};

/** The variants that may have asked for a move's choice. Without a view, only their settings can tell. */
function possibleAskers<G extends GameTypes>(
  askers: readonly Variant<G>[],
  move: object,
): readonly Variant<G>[] {
  const { card, cards = [card] } = move as { card?: string; cards?: readonly (string | undefined)[] };
  const namingCard = askers.filter(({ settings = {} }) =>
    Object.values(settings).flat().includes(cards.at(-1)?.[0]),
  );
  return namingCard.length > 0 ? namingCard : askers;
}

/** The label of a well-formed move. `choiceLabel` is the label of its choice, if the caller knows it. */
export function moveLabel<G extends GameTypes>(
  { engine, hooks }: Parts<G>,
  move: RecordEntry<G>,
  words: Words,
  catalogue: Catalogue<G> = {},
  choiceLabel?: string,
): string {
  const write = (key: string, details: object): string =>
    findSentence(catalogue.moves, key, details, words) ??
    findSentence({ ...engine.moveLabels, ...COMMON_LABELS }, key, details, words)!;
  const label = write(move.type, move);
  const choice = "choice" in move ? move.choice : undefined;
  if (choice === undefined) return label;
  if (choiceLabel !== undefined) return write("withChoice", { move: label, choice: choiceLabel });
  const labels = possibleAskers(hooks.choices, move).map(
    (asker) => questionOf(asker, [choice], words, catalogue.variants).labels[0],
  );
  const agreed = new Set(labels).size === 1 ? labels[0] : undefined;
  return write("withChoice", { move: label, choice: agreed ?? choice });
}
