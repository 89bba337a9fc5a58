import type { ReactNode } from "react";

interface Props {
  /** Whether it leads to a legal move. One that does not can still be pressed, to learn why. */
  readonly legal: boolean;
  readonly onChoose: () => void;
  readonly children: ReactNode;
  readonly className?: string;
  readonly selected?: boolean | undefined;
  readonly label?: string;
}

/** A card, pile or action that can be pressed. It is a button, so mouse, touch and keyboard all work. */
export function Choice({
  legal,
  onChoose,
  children,
  className = "piece",
  selected,
  label,
}: Props): ReactNode {
  return (
    <button
      type="button"
      className={className}
      data-legal={legal}
      aria-pressed={selected}
      aria-label={label}
      aria-description={legal ? "available" : undefined}
      onClick={onChoose}
    >
      {children}
    </button>
  );
}
