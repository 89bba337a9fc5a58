import { CORNERS, cardName, type KingsCornerLayout, SPOTS, type Spot } from "cardshed";
import type { ReactNode } from "react";
import { Pile, Stack } from "../cards/pile";
import { Choice } from "../table/choice";

interface Props {
  readonly layout: KingsCornerLayout;
  readonly selected: Spot | null;
  readonly isLegal: (spot: Spot) => boolean;
  readonly pick: (spot: Spot) => void;
}

/** The eight piles round the stock. Each shows the two cards that matter: its base and its top. */
export function Layout({ layout, selected, isLegal, pick }: Props): ReactNode {
  return (
    <div className="layout">
      {SPOTS.map((spot) => {
        const pile = layout.piles[spot];
        const ends = pile.filter((_, i) => i === 0 || i === pile.length - 1);
        const mark = CORNERS.some((corner) => corner === spot) ? "K" : undefined;
        return (
          <div key={spot} className="spot" style={{ gridArea: spot }} data-spot={spot}>
            <Choice
              label={`${spot}: ${ends.map(cardName).join(" down to ") || "empty"}`}
              legal={isLegal(spot)}
              selected={spot === selected}
              onChoose={() => pick(spot)}
            >
              <Pile anchor={spot} cards={ends} count={pile.length} mark={mark} />
            </Choice>
          </div>
        );
      })}
      <div className="centre">
        <Stack anchor="stock" cards={layout.stock} />
        {layout.discarded.length > 0 && <Stack anchor="discarded" cards={layout.discarded} />}
      </div>
    </div>
  );
}
