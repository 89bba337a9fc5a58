import type { KingsCorner } from "../../kings-corner/types";
import type { Shipped } from "../define";
import { chips, type PotStatus } from "./chips";
import { type DrawAttackSettings, drawAttack } from "./draw-attack";
import { drawUntilPlay, type MustDrawStatus } from "./draw-until-play";
import { noKingOnSide } from "./no-king-on-side";
import { type PartnersStatus, partnerships } from "./partnerships";
import { type WildRankSettings, wildRank } from "./wild-rank";

/** The status entries of Kings Corner's variants. */
export type KingsCornerStatus = MustDrawStatus | PartnersStatus | PotStatus;

/** The variants of Kings Corner, and the settings of each. */
export interface KingsCornerVariants {
  /** Play for a pot of chips, in place of points. */
  readonly chips: Record<string, never>;
  /** A card makes the next player draw. */
  readonly drawAttack: DrawAttackSettings;
  /** Whoever has not moved draws until they hold a card that fits. */
  readonly drawUntilPlay: Record<string, never>;
  /** A king may not fill an empty side. */
  readonly noKingOnSide: Record<string, never>;
  /** Players who sit opposite win and score together. */
  readonly partnerships: Record<string, never>;
  /** A card goes on almost any pile, and any card goes on it. */
  readonly wildRank: WildRankSettings;
}

/**
 * Kings Corner's variants, in the order that their hooks run. Partners add up what `chips` has counted. States store
 * this order, so a new variant may go anywhere in it, but the others must not change places.
 */
export const KINGS_CORNER_VARIANTS: Readonly<
  Record<keyof KingsCornerVariants, Shipped<KingsCorner, object, unknown>>
> = {
  wildRank,
  noKingOnSide,
  drawAttack,
  drawUntilPlay,
  chips,
  partnerships,
};
