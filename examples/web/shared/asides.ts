import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Whose it is, and how many of the deal's moves and events came before it. */
const place = { player: count, move: count, line: count };

/** The shape of an {@link Aside}. */
export const AsideSchema = v.variant("type", [
  v.object({ type: v.literal("substituted"), ...place }),
  v.object({ type: v.literal("left"), ...place }),
  v.object({ type: v.literal("charged"), ...place, points: v.number() }),
  v.object({ type: v.literal("handedOver"), ...place, from: v.string(), withCards: v.boolean() }),
]);

/**
 * A line of the log that is no event of the game: a substitute chose a bot's move, a late king was charged, someone
 * who was out left, or a seat changed hands.
 */
export type Aside = v.InferOutput<typeof AsideSchema>;

/** The names that the seats had before these asides. */
export function namesBefore(names: readonly string[], asides: readonly Aside[]): readonly string[] {
  return asides.reduceRight(
    (later, aside) => (aside.type === "handedOver" ? later.with(aside.player, aside.from) : later),
    names,
  );
}

/** Who played this deal's cards last, by seat. Whoever took a seat that had none is not among them. */
export function cardHolders(
  names: readonly string[],
  asides: readonly Aside[],
  emptySeats: readonly number[] = [],
): readonly string[] {
  const cardless = asides.filter((aside) => aside.type === "handedOver" && !aside.withCards);
  return namesBefore(names, cardless).map((name, seat) => (emptySeats.includes(seat) ? "" : name));
}

/** The index of the first move that can be by the person who now has a seat. */
export function firstOwnMove(asides: readonly Aside[], seat: number): number {
  return asides.findLast(({ type, player }) => type === "handedOver" && player === seat)?.move ?? 0;
}
