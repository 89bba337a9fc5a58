import type { Palace } from "../../index";
import type { Shipped } from "../define";
import { type AttackSettings, attack } from "./attack";
import { type BottomToTopSettings, bottomToTop } from "./bottom-to-top";
import { type ChooseNextSettings, chooseNext } from "./choose-next";
import { type DeclaredWildSettings, declaredWild } from "./declared-wild";
import { equalSkips } from "./equal-skips";
import { faceUpStarts } from "./face-up-starts";
import { type InvertSettings, invert } from "./invert";
import { layDrawnCard } from "./lay-drawn-card";
import { type NoLeadSettings, noLead } from "./no-lead";
import { noSpecialFinish } from "./no-special-finish";
import { previousLeads } from "./previous-leads";
import { reverseOnce } from "./reverse-once";
import { type RunsSettings, runs } from "./runs";
import { type SetGoesAnywhereSettings, setGoesAnywhere } from "./set-goes-anywhere";
import { strictlyLower } from "./strictly-lower";
import { type SwapHandsSettings, swapHands } from "./swap-hands";
import { takeUpFaceUp } from "./take-up-face-up";
import { transparentRepeats } from "./transparent-repeats";
import { type UnbeatableSettings, unbeatable } from "./unbeatable";

/** The variants of Palace, and the settings of each. */
export interface PalaceVariants {
  /** A card makes another player take the pile. */
  readonly attack: AttackSettings;
  /** A card leaves the game, and brings the pile's bottom card to the top. */
  readonly bottomToTop: BottomToTopSettings;
  /** A card lets its player choose who goes next. */
  readonly chooseNext: ChooseNextSettings;
  /** A card counts as the rank that its player names. */
  readonly declaredWild: DeclaredWildSettings;
  /** Playing the rank that is on top of the pile skips a player. */
  readonly equalSkips: Record<string, never>;
  /** The lowest face-up card decides who starts. */
  readonly faceUpStarts: Record<string, never>;
  /** A card turns the order of the ranks over. */
  readonly invert: InvertSettings;
  /** A card just drawn may follow cards of its rank at once. */
  readonly layDrawnCard: Record<string, never>;
  /** Some ranks may not be played on an empty pile. */
  readonly noLead: NoLeadSettings;
  /** Nobody goes out on a card that has an effect. */
  readonly noSpecialFinish: Record<string, never>;
  /** After a pick-up, the player before starts the new pile. */
  readonly previousLeads: Record<string, never>;
  /** A set of cards that reverse does so only once. */
  readonly reverseOnce: Record<string, never>;
  /** Cards of one suit that run up may be played together. */
  readonly runs: RunsSettings;
  /** A large set of one rank fits on anything. */
  readonly setGoesAnywhere: SetGoesAnywhereSettings;
  /** A card that forces lower does not take its own rank. */
  readonly strictlyLower: Record<string, never>;
  /** A card swaps its player's hand for that of a chosen player. */
  readonly swapHands: SwapHandsSettings;
  /** Face-up cards go into an empty hand. */
  readonly takeUpFaceUp: Record<string, never>;
  /** A see-through card on a card that skips does so too. */
  readonly transparentRepeats: Record<string, never>;
  /** Only its own rank or a wild card goes on a card. */
  readonly unbeatable: UnbeatableSettings;
}

/**
 * Palace's variants, in the order that their hooks run. Only a swap, which can empty its player's hand, comes before
 * `noSpecialFinish`. `attack` overrules the `fits` hooks before it, and ends the effects of those after it.
 * States store this order, so it must never change.
 */
export const PALACE_VARIANTS: Readonly<Record<keyof PalaceVariants, Shipped<Palace, object, unknown>>> = {
  swapHands,
  noSpecialFinish,
  previousLeads,
  invert,
  strictlyLower,
  unbeatable,
  setGoesAnywhere,
  attack,
  bottomToTop,
  declaredWild,
  chooseNext,
  transparentRepeats,
  equalSkips,
  reverseOnce,
  runs,
  noLead,
  faceUpStarts,
  takeUpFaceUp,
  layDrawnCard,
};
