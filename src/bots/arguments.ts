import { checkThat } from "../core/validation/arguments";
import { oneOf, type Schema, when } from "../core/validation/schema";
import type { GameTypes } from "../index";
import type { Bot, Goal } from "./bot";

/** Every goal. */
export const GOALS: readonly Goal[] = ["win", "points", "notLast"];

/** A {@link Goal}. */
export function aGoal(): Schema<Goal> {
  return oneOf(GOALS);
}

/** An `AbortSignal`. */
export function aSignal(): Schema<unknown> {
  return when((signal) => typeof (signal as AbortSignal | null)?.aborted === "boolean", "an AbortSignal");
}

/** Checks that a value is a bot. */
export function checkBot<G extends GameTypes>(bot: Bot<G>, path: string): void {
  const isBot = typeof bot?.name === "string" && typeof bot.choose === "function";
  checkThat(isBot, `${path} must be an object with a name and a choose function`, path);
}

/** Checks that a value is a list of bots. */
export function checkBots<G extends GameTypes>(bots: readonly Bot<G>[]): void {
  checkThat(Array.isArray(bots), "bots must be a list, with a bot for each seat", "bots");
  for (const [i, bot] of bots.entries()) checkBot(bot, `bots.${i}`);
}
