import { aNumberAbove, checkThat, optionsCheck } from "../arguments";
import { when, whole } from "../core/validation/schema";
import type { GameTypes } from "../index";
import type { AnyBot, Bot, BotContext, Policy } from "./bot";
import { distinctMoves, monteCarlo } from "./monte-carlo";
import { anyMove, defineBot, policyOf } from "./policy";

/** How long {@link searchBot} thinks. With both limits it stops at the first; with neither, at 500 rollouts. */
export interface SearchBudget {
  /** Rollouts for each choice. With this limit alone, the bot plays the same game from the same seed. */
  readonly iterations?: number;
  /** Time for each choice. */
  readonly milliseconds?: number;
}

/** What {@link searchBot} takes. */
export interface SearchOptions<G extends GameTypes> extends SearchBudget {
  /**
   * How every seat plays in the rollouts; at random by default. A bot must answer at once, not with a
   * promise. A {@link Policy} is far quicker than a bot of your own, for which each move needs a view.
   */
  readonly rollout?: Policy<G> | Bot<G>;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  iterations: whole(1),
  milliseconds: aNumberAbove(0),
  rollout: when(
    (value) => typeof value === "function" || typeof (value as AnyBot | null)?.choose === "function",
    "a bot or a function",
  ),
}));

function asPolicy<G extends GameTypes>(rollout: Policy<G> | Bot<G>, { game }: BotContext<G>): Policy<G> {
  if (typeof rollout === "function") return rollout;
  return (
    policyOf(rollout) ??
    ((state, [first], random) => {
      const view = game.viewFor(state, first!.player);
      const move = rollout.choose(view, { game, moves: game.legalMoves(view), random });
      checkThat(
        !(move instanceof Promise),
        `options.rollout must answer at once, but ${rollout.name} gave a promise`,
      );
      return move;
    })
  );
}

/**
 * A bot for any game and any variant: it samples states from its view, plays each of its moves out to the
 * end, and makes the one that wins most.
 *
 * @example
 * ```ts
 * import { palaceBots, searchBot } from "cardshed/bots";
 *
 * export const bot = searchBot({ iterations: 1000, rollout: palaceBots.greedy });
 * ```
 */
export function searchBot(options?: SearchBudget & { readonly rollout?: AnyBot }): AnyBot;
/** A search bot for one game, whose rollouts are played by `rollout`. */
export function searchBot<G extends GameTypes>(options: SearchOptions<G>): Bot<G>;
export function searchBot<G extends GameTypes>(options: SearchOptions<G> = {}): Bot<G> | AnyBot {
  checkOptions(options);
  const {
    milliseconds,
    iterations = milliseconds === undefined ? 500 : undefined,
    rollout = anyMove,
  } = options;

  const description = "Plays each move out on samples of the hidden cards, and makes the one that wins most.";
  return defineBot<G>("search", description, (view, context) => {
    const began = performance.now();
    return monteCarlo(
      view,
      { ...context, moves: distinctMoves(view, context) },
      {
        policy: asPolicy<G>(rollout, context),
        spent: ({ rollouts }) =>
          Math.max(
            rollouts / (iterations ?? Infinity),
            (performance.now() - began) / (milliseconds ?? Infinity),
          ),
      },
    );
  });
}
