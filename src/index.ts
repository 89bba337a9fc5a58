/**
 * The two games, `palace` and `kingsCorner`, and the helpers for cards, text, settings, records and matches. The
 * functions of a game, such as `deal` and `applyMove`, are described under {@link GameMembers}.
 *
 * @module cardshed
 */

export type { Card, CardText, Color, Rank, Suit, SuitedRank, ViewCard } from "./cards/card";
export { colorOf, isCard, RANKS, rankOf, SUITS, suitOf } from "./cards/card";
export { compareCards } from "./cards/order";
export { parseCard } from "./cards/parse";
export { type Random, seededRandom } from "./cards/random";
export type { Seed } from "./cards/seed";
export { CORNERS, type Corner, SIDES, type Side, SPOTS, type Spot } from "./cards/spots";
export { cardName, formatCard } from "./cards/text";
export type { Game, GameMembers } from "./core/api/game";
export type {
  EventOfType,
  Labelled,
  LabelsOf,
  Message,
  Messages,
  ReasonFor,
  Words,
} from "./core/api/messages";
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
  RecordEntry,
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
export type { Actions, Combined, CommonActions, PalaceHooks, Variant, VariantOf } from "./core/api/variant";
export type { Settings, StatusEntry, VariantMessage, VariantText } from "./core/api/variant-text";
export { CardshedError, type ErrorCode, type MoveErrorCode } from "./errors";
export type {
  CommonReason,
  KingsCornerReason,
  PalaceReason,
  Reason,
  TableReason,
  TextReason,
} from "./errors/reason";
export { type AnyState, type AnyView, gameById, type MoveFor } from "./frontend/any-game";
export type {
  Catalogue,
  KingsCornerSentences,
  MoveLabels,
  OptionText,
  PalaceSentences,
  ProblemMessages,
  TranslationOptions,
  VariantTranslation,
  ViewMessages,
} from "./frontend/catalogue";
export { checkRules, type RulesCheck } from "./frontend/check-rules";
export {
  type DescribeOptions,
  describeOptions,
  describePresets,
  describeRules,
  type PresetDescription,
} from "./frontend/describe";
export type { ChoiceDescription } from "./frontend/describe-choice";
export { createFormatter, type Formatter } from "./frontend/formatter";
export { type Frame, frames, type KingsCornerLayout, type PalaceLayout } from "./frontend/frames";
export type { RuleIssue } from "./frontend/issues";
export {
  createMatch,
  losers,
  type Match,
  type MatchOptions,
  type MatchRules,
  recordDeal,
} from "./frontend/match";
export { mergeRules } from "./frontend/merge-rules";
export type { OptionDescription } from "./frontend/option-form";
export { type GameRecord, type Replay, replayRecord, toRecord } from "./frontend/record";
export { seatsIn, seatsToAsk } from "./frontend/seats";
export { type Picked, type Selection, select } from "./frontend/select";
export { transfers } from "./frontend/transfers";
export type { Why } from "./frontend/why";
export type { FormatterOptions } from "./frontend/words";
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
  BurnCause,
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
export { formatView } from "./text/format-view";
export { readMove } from "./text/read-move";
export { describeStatus, type Status } from "./text/status";
export { applyMove, legalMoves, score } from "./variants/reducers";
