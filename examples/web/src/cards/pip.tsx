import type { Suit } from "cardshed";
import type { ReactNode } from "react";

const STEM = "M-1 2Q-1 8-4 10H4Q1 8 1 2Z";

/** Each shape fills the square from -10 to 10. A joker's sign is a star. */
const SHAPES: Readonly<Record<Suit | "star", string>> = {
  H: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10Z",
  D: "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
  S: `M0-10.5C-3-5.5-9-2.5-9 2.2C-9 7.5-2 8 0 3C2 8 9 7.5 9 2.2C9-2.5 3-5.5 0-10.5Z${STEM}`,
  C: `M-2.5-1.5A4.7 4.7 0 1 0-.8 3.5H.8A4.7 4.7 0 1 0 2.5-1.5A4.7 4.7 0 1 0-2.5-1.5Z${STEM}`,
  star: "M0-10 2.5-3.4 9.5-3.1 4 1.3 5.9 8.1 0 4.2-5.9 8.1-4 1.3-9.5-3.1-2.5-3.4Z",
};

interface Props {
  readonly suit: Suit | null;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly upsideDown?: boolean;
}

/** A suit sign. It is drawn, since fonts differ and phones turn the characters into emoji. */
export function Pip({ suit, x, y, size, upsideDown }: Props): ReactNode {
  const transform = `translate(${x} ${y}) scale(${size / 20}) rotate(${upsideDown ? 180 : 0})`;
  return <path d={SHAPES[suit ?? "star"]} transform={transform} fill="currentColor" />;
}
