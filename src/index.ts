/**
 * The games, cards, matches and errors.
 *
 * @module cardshed
 */
export {
  type AnyState,
  type AnyView,
  applyMove,
  gameById,
  legalMoves,
  type MoveFor,
  score,
} from "./any-game";
export type { Card, Color, Rank, Suit, SuitedRank, ViewCard } from "./cards/card";
export { colorOf, isCard, RANKS, rankOf, SUITS, suitOf } from "./cards/card";
export { compareCards } from "./cards/order";
export { type Random, seededRandom } from "./cards/random";
export type { Seed } from "./cards/seed";
export { cardName, formatCard, parseCard } from "./cards/text";
export type { Game, GameMembers } from "./core/api/game";
export type {
  CommonEvent,
  CommonState,
  DealOptions,
  DrewEvent,
  Ending,
  GameTypes,
  Json,
  MoveCheck,
  Refusal,
  SafeEvent,
  Score,
  SeatView,
  Simulation,
  Step,
  Viewpoint,
} from "./core/api/types";
export type { Actions, CommonActions, Variant } from "./core/api/variant";
export { createMatch, type Match, type MatchOptions, recordDeal } from "./core/match";
export { CardshedError, type ErrorCode, type MoveErrorCode } from "./errors";
export { kingsCorner } from "./kings-corner";
export type { KingsCornerOptions, KingsCornerRules, ScoringTable } from "./kings-corner/options";
export { CORNERS, type Corner, SIDES, type Side, SPOTS, type Spot } from "./kings-corner/spots";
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
