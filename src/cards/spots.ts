import type { Corner, Spot } from "../card-types";

export type { Corner, Side, Spot } from "../card-types";

/** The four side piles of Kings Corner. */
export const SIDES = /* @__PURE__ */ Object.freeze(["N", "E", "S", "W"] as const);

/** The four corner piles of Kings Corner. */
export const CORNERS = /* @__PURE__ */ Object.freeze(["NE", "SE", "SW", "NW"] as const);

/** All eight piles of Kings Corner: the sides, then the corners. */
export const SPOTS: readonly Spot[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ (SIDES as readonly Spot[]).concat(CORNERS),
);

/** Whether a spot is a corner. */
export function isCorner(spot: Spot): spot is Corner {
  return spot.length === 2;
}
