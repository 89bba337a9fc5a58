import type { Card } from "cardshed";
import type { CSSProperties, ReactNode } from "react";
import { CardFace } from "../cards/card-face";
import type { Held } from "../cards/held";
import { Choice } from "./choice";

/** How the viewer's own cards answer to being pressed. */
export interface Picker {
  readonly isLegal: (held: Held<Card>) => boolean;
  readonly selected: readonly Held<Card>[];
  readonly pick: (held: Held<Card>) => void;
}

/** One of the viewer's own cards. */
export function OwnCard({ held, picker }: { readonly held: Held<Card>; readonly picker: Picker }): ReactNode {
  const selected = picker.selected.some(({ key }) => key === held.key);
  return (
    <Choice legal={picker.isLegal(held)} selected={selected} onChoose={() => picker.pick(held)}>
      <CardFace card={held.card} />
    </Choice>
  );
}

interface Props {
  readonly seat: number;
  readonly cards: readonly Held<Card>[];
  readonly picker: Picker;
}

/** The viewer's hand. A big one overlaps, then wraps, so that every card can be tapped. */
export function Hand({ seat, cards, picker }: Props): ReactNode {
  const style = { "--count": Math.max(cards.length, 2) } as CSSProperties;
  return (
    <section className="hand" aria-label="Your hand" data-anchor={`hand-${seat}`} style={style}>
      {cards.map((held) => (
        <OwnCard key={held.key} held={held} picker={picker} />
      ))}
    </section>
  );
}
