import { type Card, cardName, colorOf, type Rank, rankOf, suitOf, type ViewCard } from "cardshed";
import { memo, type ReactNode } from "react";
import { Court, FIGURES } from "./court";
import { rankLabel } from "./labels";
import { Pip } from "./pip";

const HALF_TURN = "rotate(180 50 70)";

/** The heights of a number card's pips: those in pairs at the sides, then those down the middle. */
const LAYOUTS: Readonly<Partial<Record<Rank, readonly [number[], number[]]>>> = {
  A: [[], [70]],
  2: [[], [36, 104]],
  3: [[], [36, 70, 104]],
  4: [[36, 104], []],
  5: [[36, 104], [70]],
  6: [[36, 70, 104], []],
  7: [[36, 70, 104], [53]],
  8: [
    [36, 70, 104],
    [53, 87],
  ],
  9: [[30, 57, 83, 110], [70]],
  T: [
    [30, 57, 83, 110],
    [43, 97],
  ],
};

function Pips({ card }: { readonly card: Card }): ReactNode {
  const [sides, middle] = LAYOUTS[rankOf(card)]!;
  const size = rankOf(card) === "A" ? 42 : 16;
  const column = (x: number, heights: number[]): ReactNode[] =>
    heights.map((y) => (
      <Pip key={`${x} ${y}`} suit={suitOf(card)} x={x} y={y} size={size} upsideDown={y > 70} />
    ));
  return [...column(36, sides), ...column(50, middle), ...column(64, sides)];
}

const Face = memo(({ card }: { readonly card: Card }): ReactNode => {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const half = (
    <>
      <g className="corner">
        {suit && (
          <text x="14" y="26" textLength={rank === "T" ? 23 : undefined} lengthAdjust="spacingAndGlyphs">
            {rankLabel(rank)}
          </text>
        )}
        <Pip suit={suit} x={14} y={suit ? 40 : 17} size={17} />
      </g>
      {FIGURES[rank] && <Court rank={rank} suit={suit} />}
    </>
  );
  return (
    <svg viewBox="0 0 100 140" aria-hidden="true">
      {FIGURES[rank] ? (
        <rect className="frame" x="27" y="14" width="46" height="112" rx="3" />
      ) : (
        <Pips card={card} />
      )}
      {half}
      <g transform={HALF_TURN}>{half}</g>
    </svg>
  );
});

/** A card, face up or face down. Its width is the CSS variable `--card`. */
export function CardFace({ card }: { readonly card: ViewCard }): ReactNode {
  const look = card === "??" ? "back" : colorOf(card);
  return (
    <span className={`card ${look}`} role="img" aria-label={cardName(card)} data-card={card}>
      {card !== "??" && <Face card={card} />}
    </span>
  );
}
