/**
 * House rules that are switched on by JSON, so that they can come from a form and travel in a message.
 *
 * @module cardshed/variants
 */

export { type ChoiceDescription, describeChoice } from "./describe-choice";
export { describeVariants, type VariantDescription } from "./describe-variants";
export { type GameOf, gameFor, gameWith } from "./game-with";
export type { KingsCornerVariants } from "./kings-corner";
export type { DrawAttackSettings } from "./kings-corner/draw-attack";
export type { WildRankSettings } from "./kings-corner/wild-rank";
export type { PalaceVariants } from "./palace";
export type { AttackSettings } from "./palace/attack";
export type { BottomToTopSettings } from "./palace/bottom-to-top";
export type { ChooseNextSettings } from "./palace/choose-next";
export type { DeclaredWildSettings } from "./palace/declared-wild";
export type { InvertSettings } from "./palace/invert";
export type { NoLeadSettings } from "./palace/no-lead";
export type { RunsSettings } from "./palace/runs";
export type { SetGoesAnywhereSettings } from "./palace/set-goes-anywhere";
export type { SwapHandsSettings } from "./palace/swap-hands";
export type { UnbeatableSettings } from "./palace/unbeatable";
export type { ChosenVariants, VariantsOf, VariantTranslations } from "./shipped";
