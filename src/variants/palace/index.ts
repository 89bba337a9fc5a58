import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { type AttackSettings, type AttackStatus, attack } from "./attack";
import { type BottomToTopSettings, bottomToTop } from "./bottom-to-top";
import { type BurnPassesSettings, burnPasses } from "./burn-passes";
import { type ChooseNextSettings, chooseNext } from "./choose-next";
import { type DeclaredStatus, type DeclaredWildSettings, declaredWild } from "./declared-wild";
import { equalSkips } from "./equal-skips";
import { faceUpStarts } from "./face-up-starts";
import { type InvertedStatus, type InvertSettings, invert } from "./invert";
import { type LargestSetSettings, largestSet } from "./largest-set";
import { layDrawnCard, type MayLayStatus } from "./lay-drawn-card";
import { loneTransparent } from "./lone-transparent";
import { type NoLeadSettings, noLead } from "./no-lead";
import { noSpecialFinish } from "./no-special-finish";
import { pickerLeads } from "./picker-leads";
import { previousLeads } from "./previous-leads";
import { reverseOnce } from "./reverse-once";
import { type RunsSettings, runs } from "./runs";
import { type SetGoesAnywhereSettings, setGoesAnywhere } from "./set-goes-anywhere";
import { strictlyHigher } from "./strictly-higher";
import { strictlyLower } from "./strictly-lower";
import { type SuitStartsSettings, suitStarts } from "./suit-starts";
import { type SwapHandsSettings, swapHands } from "./swap-hands";
import { takeUpFaceUp } from "./take-up-face-up";
import { transparentRepeats } from "./transparent-repeats";
import { type UnbeatableSettings, unbeatable } from "./unbeatable";

/** The status entries of Palace's variants. */
export type PalaceStatus = AttackStatus | DeclaredStatus | InvertedStatus | MayLayStatus;

/** The variants of Palace, and the settings of each. */
export interface PalaceVariants {
  /** A card makes another player take the pile. */
  readonly attack: AttackSettings;
  /** A card leaves the game, and brings the pile's bottom card to the top. */
  readonly bottomToTop: BottomToTopSettings;
  /** After a burn, the turn passes to the next player. */
  readonly burnPasses: BurnPassesSettings;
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
  /** A play has at most a certain number of cards of one rank. */
  readonly largestSet: LargestSetSettings;
  /** A card just drawn may follow cards of its rank at once. */
  readonly layDrawnCard: Record<string, never>;
  /** A see-through card with nothing under it must be beaten. */
  readonly loneTransparent: Record<string, never>;
  /** Some ranks may not be played on an empty pile. */
  readonly noLead: NoLeadSettings;
  /** Nobody goes out on a card that has an effect. */
  readonly noSpecialFinish: Record<string, never>;
  /** Whoever picks up the pile starts the new one. */
  readonly pickerLeads: Record<string, never>;
  /** After a pick-up, the player before starts the new pile. */
  readonly previousLeads: Record<string, never>;
  /** A set of cards that reverse does so only once. */
  readonly reverseOnce: Record<string, never>;
  /** Cards of one suit that run up may be played together. */
  readonly runs: RunsSettings;
  /** A large set of one rank fits on anything. */
  readonly setGoesAnywhere: SetGoesAnywhereSettings;
  /** A card does not go on its own rank. */
  readonly strictlyHigher: Record<string, never>;
  /** A card that forces lower does not take its own rank. */
  readonly strictlyLower: Record<string, never>;
  /** A suit decides who starts when several players hold the lowest rank. */
  readonly suitStarts: SuitStartsSettings;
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
 * States store this order, so a new variant may go anywhere in it, but the others must not change places.
 */
export const PALACE_VARIANTS: Readonly<Record<keyof PalaceVariants, Shipped<Palace, object, unknown>>> = {
  swapHands,
  noSpecialFinish,
  previousLeads,
  invert,
  strictlyLower,
  strictlyHigher,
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
  pickerLeads,
  burnPasses,
  largestSet,
  loneTransparent,
  suitStarts,
};
