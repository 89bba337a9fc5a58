/**
 * Bots, search and tournaments. All of it is built on the public API, as yours would be.
 *
 * @module cardshed/bots
 */
export type { AnyBot, Bot, BotContext, Policy } from "./bot";
export { botsFor } from "./characters";
export { type KingsCornerBotName, kingsCornerBots } from "./kings-corner/characters";
export { type PalaceBotName, palaceBots } from "./palace/characters";
export { type PlayedGame, type PlayOptions, playGame } from "./play-game";
export { randomBot } from "./policy";
export type { DealResult, Fault, GameResult, Standing } from "./results";
export { type SearchBudget, type SearchOptions, searchBot } from "./search";
export { standings } from "./standings";
export { type Progress, type TournamentOptions, type TournamentResult, tournament } from "./tournament";
