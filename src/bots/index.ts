/**
 * Bots, hints, search and tournaments. A bot only ever gets a view.
 *
 * @module cardshed/bots
 */

export { type AskOptions, askBot, askInterrupt } from "./ask";
export type { AnyBot, Bot, BotContext, Goal, Policy } from "./bot";
export { type BotRequest, botRequest } from "./bot-request";
export { botsFor } from "./characters";
export { type GoalOptions, goalFor } from "./goal";
export { type KingsCornerBotName, kingsCornerBots } from "./kings-corner/characters";
export type { Signal } from "./pacing";
export { type PalaceBotName, palaceBots } from "./palace/characters";
export { type PlayedGame, type PlayOptions, playGame } from "./play-game";
export { randomBot } from "./policy";
export { analyse } from "./search/analyse";
export type { AnalyseOptions, MoveAnalysis, ReviewOptions } from "./search/analysis";
export { type ReviewedMove, review } from "./search/review";
export { type SearchBudget, type SearchOptions, searchBot } from "./search/search-bot";
export type { DealResult, Fault, GameResult, Standing } from "./tournament/results";
export { type SprtOptions, type SprtResult, sprt } from "./tournament/sprt";
export { standings } from "./tournament/standings";
export {
  type Progress,
  type TournamentOptions,
  type TournamentResult,
  tournament,
} from "./tournament/tournament";
