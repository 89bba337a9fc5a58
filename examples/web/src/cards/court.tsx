import type { Rank, Suit } from "cardshed";
import type { ReactNode } from "react";
import { Pip } from "./pip";

const GOLD = "#e2ae3f";
const BLUE = "#31548f";

/** What tells the pictured ranks apart. */
export const FIGURES: Readonly<Partial<Record<Rank, { hat: string; hatFill: string; hair: string }>>> = {
  K: {
    hat: "M40 35 37 21 44 27 50 19 56 27 63 21 60 35Z",
    hatFill: GOLD,
    hair: "M39 34H61L62 48 50 60 38 48Z",
  },
  Q: {
    hat: "M41 35 39 26Q44 31 45 24Q48 29 50 21Q52 29 55 24Q56 31 61 26L59 35Z",
    hatFill: GOLD,
    hair: "M40 33H60Q63 46 67 56H33Q37 46 40 33Z",
  },
  J: { hat: "M38 36Q36 25 50 25L66 20 61 28Q64 31 61 36Z", hatFill: BLUE, hair: "M39 34H61L63 48H37Z" },
  X: {
    hat: "M40 36Q39 28 31 31Q36 19 46 28L50 18 54 28Q64 19 69 31Q61 28 60 36Z",
    hatFill: "currentColor",
    hair: "M40 48 34 56 44 54 50 61 56 54 66 56 60 48Z",
  },
};

/** The upper half of a picture card; the lower half is the same, turned round. */
export function Court({ rank, suit }: { readonly rank: Rank; readonly suit: Suit | null }): ReactNode {
  const { hat, hatFill, hair } = FIGURES[rank]!;
  return (
    <g stroke="#2b2622" strokeWidth=".7" strokeLinejoin="round">
      <path d="M27 70Q27 54 42 51H58Q73 54 73 70Z" fill="currentColor" />
      <path d="M41 51 46 70H54L59 51Z" fill={BLUE} />
      <path d="M38 52 43 70H46L41 51ZM62 52 57 70H54L59 51Z" fill={GOLD} />
      <path d={hair} fill={rank === "K" ? "#e9e4da" : "#c98a36"} />
      <ellipse cx="50" cy="41" rx="8" ry="9.5" fill="#fbe3c4" />
      <path d="M45 40h3M52 40h3M47 45.5q3 2 6 0" fill="none" strokeWidth="1.1" />
      <path d={hat} fill={hatFill} />
      <g color="#fffdf7" stroke="none">
        <Pip suit={suit} x={34.5} y={64} size={8} />
        <Pip suit={suit} x={65.5} y={64} size={8} />
      </g>
    </g>
  );
}
