import type { ViewCard } from "cardshed";
import type { ReactNode } from "react";
import { CardFace } from "./card-face";
import { withKeys } from "./held";

interface Props {
  /** The name by which flying cards find it. */
  readonly anchor: string;
  /** The cards to show, bottom first. */
  readonly cards: readonly ViewCard[];
  /** How many it holds in all; shown if that is more. */
  readonly count?: number;
  /** Printed on the felt under it. */
  readonly mark?: string | undefined;
}

/** A place on the felt, with its cards spread so that each corner shows. */
export function Pile({ anchor, cards, count = 0, mark }: Props): ReactNode {
  return (
    <span className="pile" data-anchor={anchor}>
      {cards.length === 0 && <span className="place">{mark}</span>}
      {withKeys(cards).map(({ key, card }) => (
        <CardFace key={key} card={card} />
      ))}
      {count > cards.length && <span className="count">{count}</span>}
    </span>
  );
}

/** A squared-up pile, of which only the top card and the size show. */
export function Stack({ anchor, cards, mark }: Omit<Props, "count">): ReactNode {
  return <Pile anchor={anchor} cards={cards.slice(-1)} count={cards.length} mark={mark} />;
}
