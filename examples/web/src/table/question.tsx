import type { ChoiceDescription } from "cardshed/variants";
import type { ReactNode } from "react";
import { Choice } from "./choice";

interface Props {
  readonly asked: ChoiceDescription;
  readonly onAnswer: (choice: string) => void;
  readonly onCancel: () => void;
}

/** What a house rule asks before a move can be made. */
export function Question({ asked: { question, choices }, onAnswer, onCancel }: Props): ReactNode {
  return (
    <section className="overlay question" aria-label={question} tabIndex={-1}>
      <h2>{question}</h2>
      <div className="actions">
        {choices.map(({ choice, label }) => (
          <Choice key={choice} className="button primary" legal onChoose={() => onAnswer(choice)}>
            <bdi>{label}</bdi>
          </Choice>
        ))}
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
