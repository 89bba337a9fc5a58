import type { PalaceLayout } from "cardshed";
import type { ReactNode } from "react";
import { Pile, Stack } from "../cards/pile";

/** Enough of the pile to see four of a kind coming. */
const PILE_SHOWN = 4;

interface Props {
  readonly layout: PalaceLayout;
  readonly reversed: boolean;
}

/** The stock, the pile and the burned cards. */
export function Middle({ layout: { stock, pile, burned }, reversed }: Props): ReactNode {
  return (
    <div className="middle">
      <figure>
        <Stack anchor="stock" cards={stock} />
        <figcaption>Stock</figcaption>
      </figure>
      <figure className="discard">
        <Pile anchor="pile" cards={pile.slice(-PILE_SHOWN)} count={pile.length} />
        <figcaption>Pile{reversed && ", play reversed"}</figcaption>
      </figure>
      <figure className="burned">
        <Stack anchor="burned" cards={burned} />
        <figcaption>Burned</figcaption>
      </figure>
    </div>
  );
}
