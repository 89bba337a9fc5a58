import type { ChoiceDescription } from "cardshed";
import type { ReactNode } from "react";
import { Choice } from "./choice";

interface Props {
  readonly asked: ChoiceDescription;
  readonly onAnswer: (choice: string) => void;
  readonly onCancel: () => void;
}

/** The dialog takes the focus itself, so that one Enter too many answers nothing. */
function open(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
  dialog?.focus();
}

/** What a house rule asks before a move can be made. Until it is answered, nothing else can be pressed. */
export function Question({ asked: { question, choices }, onAnswer, onCancel }: Props): ReactNode {
  return (
    <dialog ref={open} className="overlay question" aria-label={question} tabIndex={-1} onClose={onCancel}>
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
    </dialog>
  );
}
