import { aNumberAbove, checkThat, optionsCheck } from "../../core/validation/arguments";
import { when, whole } from "../../core/validation/schema";
import { shorten } from "../../errors";
import type { Game, GameTypes } from "../../index";
import type { AnyBot, Bot, Goal, Policy } from "../bot";
import { usualGoal } from "../goal";
import { defineBot, policyOf, randomBot } from "../policy";
import { distinctMoves } from "./groups";
import { countWork } from "./meter";
import { monteCarlo } from "./monte-carlo";
import { type Rollouts, type SearchInput, simulatedRollouts, suitsCompact } from "./rollouts";
import { strategyOf } from "./strategies";

/** How long {@link searchBot} thinks. With both limits it stops at the first; with neither, at 500 rollouts. */
export interface SearchBudget {
  /** Rollouts for each choice. With this limit alone, the bot plays the same game from the same seed. */
  readonly iterations?: number;
  /** Time for each choice. Where the clock stands still during a computation, it is estimated from the work done. */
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

/**
 * The work that is counted for each choice of a `rollout`, whose time cannot be known where the clock stands still. A bot
 * of the caller's own is taken to be slow, and any search that it runs is counted on top.
 */
const WORK_OF = { policy: 40, bot: 400 };

function counted<G extends GameTypes>(work: number, policy: Policy<G>): () => Policy<G> {
  return () => (state, moves, random) => {
    countWork(work);
    return policy(state, moves, random);
  };
}

/** A bot as a policy, which has to build a view for every move. */
function asPolicy<G extends GameTypes>(bot: Bot<G>, game: Game<G>, goal: Goal): Policy<G> {
  return (state, [first], random) => {
    const view = game.viewFor(state, first!.player);
    const move = bot.choose(view, { game, moves: game.legalMoves(view), random, goal });
    // Nobody awaits it, so its rejection would end the process.
    if (move instanceof Promise) move.catch(() => {});
    checkThat(
      !(move instanceof Promise),
      `options.rollout must answer at once, but ${shorten(String(bot.name))} gave a promise`,
    );
    return move;
  };
}

function rolloutsBy<G extends GameTypes>(
  rollout: Policy<G> | Bot<G>,
  input: SearchInput<G>,
  candidates: readonly G["move"][],
  goal: Goal,
): Rollouts {
  const simulated = (work: number, policy: Policy<G>): Rollouts =>
    simulatedRollouts(input, candidates, counted(work, policy));
  if (typeof rollout === "function") return simulated(WORK_OF.policy, rollout);
  const builtIn = policyOf(rollout);
  if (!builtIn) return simulated(WORK_OF.bot, asPolicy(rollout, input.game, goal));
  const compact =
    suitsCompact(input.view) && strategyOf(input.game).rolloutsAs(input, candidates, builtIn.name);
  return compact || simulated(WORK_OF.policy, builtIn.policyFor(input.game));
}

/**
 * A bot for any game and any variant: it samples states from its view, plays each of its moves out to the
 * end, and makes the one that does best for `context.goal`.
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
    rollout = randomBot,
  } = options;

  const description = "Plays each move out on samples of the hidden cards, and makes the one that wins most.";
  return defineBot<G>({ name: "search", description }, (view, context) => {
    const { game, random, goal = usualGoal(view) } = context;
    const input = { game, view, random };
    const candidates = distinctMoves(game, view, context.moves);
    const budget = { rollouts: iterations, milliseconds };
    return monteCarlo(input, candidates, rolloutsBy(rollout as Bot<G>, input, candidates, goal), {
      budget,
      goal,
    });
  });
}
