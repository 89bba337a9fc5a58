/**
 * House rules that are switched on by JSON, so that they can come from a form and travel in a message.
 *
 * @module cardshed/variants
 */

export { type ChoiceDescription, describeChoice } from "../frontend/describe-choice";
export type { OwnVariants } from "./choose";
export { describeVariants, type VariantDescription } from "./describe-variants";
export { type GameOf, gameFor } from "./game-for";
export { gameWith } from "./game-with";
export type { KingsCornerVariants } from "./kings-corner";
export type { DrawAttackSettings } from "./kings-corner/draw-attack";
export type { WildRankSettings } from "./kings-corner/wild-rank";
export type { PalaceVariants } from "./palace";
export type { AttackSettings } from "./palace/attack";
export type { BottomToTopSettings } from "./palace/bottom-to-top";
export type { BurnPassesSettings } from "./palace/burn-passes";
export type { ChooseNextSettings } from "./palace/choose-next";
export type { DeclaredWildSettings } from "./palace/declared-wild";
export type { InvertSettings } from "./palace/invert";
export type { LargestSetSettings } from "./palace/largest-set";
export type { NoLeadSettings } from "./palace/no-lead";
export type { RunsSettings } from "./palace/runs";
export type { SetGoesAnywhereSettings } from "./palace/set-goes-anywhere";
export type { SuitStartsSettings } from "./palace/suit-starts";
export type { SwapHandsSettings } from "./palace/swap-hands";
export type { UnbeatableSettings } from "./palace/unbeatable";
export type { ChosenVariants, VariantsOf, VariantTranslations } from "./shipped";
