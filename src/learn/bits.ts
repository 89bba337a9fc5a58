/** A set of small whole numbers, with a bit for each. */
export type Bits = number;

/** Whether a set has a number. */
export function has(bits: Bits, index: number): boolean {
  return ((bits >> index) & 1) === 1;
}

/** The lowest number in a set that is not empty. */
export function lowest(bits: Bits): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The set less its lowest number. */
export function rest(bits: Bits): Bits {
  return bits & (bits - 1);
}

/** The set of the numbers below `count` that pass a test. */
export function bitsOf(count: number, test: (index: number) => boolean): Bits {
  let bits = 0;
  for (let i = 0; i < count; i++) if (test(i)) bits |= 1 << i;
  return bits;
}
