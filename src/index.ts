/**
 * The games, cards, matches and errors.
 *
 * @module cardshed
 */

export type { Card, Color, Rank, Suit, SuitedRank, ViewCard } from "./cards/card";
export { colorOf, isCard, RANKS, rankOf, SUITS, suitOf } from "./cards/card";
export { compareCards } from "./cards/order";
export { parseCard } from "./cards/parse";
export { type Random, seededRandom } from "./cards/random";
export type { Seed } from "./cards/seed";
export { CORNERS, type Corner, SIDES, type Side, SPOTS, type Spot } from "./cards/spots";
export { cardName, formatCard } from "./cards/text";
export type { Game, GameMembers } from "./core/api/game";
export type { EventOfType, Labelled, Message, Messages, ReasonFor, Words } from "./core/api/messages";
export type {
  CommonEvent,
  CommonState,
  DealOptions,
  DrewEvent,
  Ending,
  GameTypes,
  Json,
  MoveCheck,
  Place,
  Refusal,
  Resignation,
  SafeEvent,
  Score,
  SeatView,
  Simulation,
  Step,
  Transfer,
  Viewpoint,
} from "./core/api/types";
export type { Actions, Combined, CommonActions, Variant, VariantOf } from "./core/api/variant";
export type { Settings, VariantMessage, VariantText } from "./core/api/variant-text";
export { CardshedError, type ErrorCode, type MoveErrorCode } from "./errors";
export type { CommonReason, KingsCornerReason, PalaceReason, Reason } from "./errors/reason";
export type { TableReason } from "./errors/table-reason";
export {
  type AnyState,
  type AnyView,
  applyMove,
  gameById,
  legalMoves,
  type MoveFor,
  score,
} from "./frontend/any-game";
export type {
  Catalogue,
  KingsCornerSentences,
  OptionText,
  PalaceSentences,
  ProblemMessages,
  TranslationOptions,
  VariantTranslation,
} from "./frontend/catalogue";
export { checkRules, type RuleIssue, type RulesCheck } from "./frontend/check-rules";
export {
  type DescribeOptions,
  describeOptions,
  describePresets,
  describeRules,
  type PresetDescription,
} from "./frontend/describe";
export { createFormatter, type Formatter, type FormatterOptions } from "./frontend/formatter";
export { type Frame, frames, type KingsCornerLayout, type PalaceLayout } from "./frontend/frames";
export {
  createMatch,
  losers,
  type Match,
  type MatchOptions,
  type MatchRules,
  recordDeal,
} from "./frontend/match";
export { mergeRules } from "./frontend/merge-rules";
export type { OptionDescription, OptionField } from "./frontend/option-form";
export { type GameRecord, type RecordEntry, type Replay, replayRecord, toRecord } from "./frontend/record";
export { seatsIn, seatsToAsk } from "./frontend/seats";
export { type Picked, type Selection, select } from "./frontend/select";
export { transfers } from "./frontend/transfers";
export { kingsCorner } from "./kings-corner";
export type { KingsCornerOptions, KingsCornerRules, ScoringTable } from "./kings-corner/options";
export type {
  KingsCorner,
  KingsCornerEvent,
  KingsCornerMove,
  KingsCornerPlacement,
  KingsCornerPlayer,
  KingsCornerPosition,
  KingsCornerState,
  KingsCornerTable,
  KingsCornerView,
  KingsCornerViewPlayer,
} from "./kings-corner/types";
export { palace } from "./palace";
export type { PalaceEffect, PalaceOptions, PalaceRules } from "./palace/options";
export type {
  Palace,
  PalaceActions,
  PalaceEvent,
  PalaceExtras,
  PalaceMove,
  PalacePlacement,
  PalacePlayer,
  PalacePosition,
  PalaceSituation,
  PalaceState,
  PalaceTable,
  PalaceView,
} from "./palace/types";
