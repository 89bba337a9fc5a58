import { checkIsGame, checkThat } from "../arguments";
import type { GameTypes, Random } from "../index";
import type { AnyBot, Bot, Policy } from "./bot";

/** What a move is worth to a character, judged only on what the mover's view holds. Higher is better. */
export type Trait<G extends GameTypes> = (
  table: G["state"] | G["view"],
  move: G["move"],
  random: Random,
) => number;

/** A {@link Policy} that reads only what the mover's view holds, and so works on a view too. */
export type FairPolicy<G extends GameTypes> = (
  table: G["state"] | G["view"],
  moves: readonly G["move"][],
  random: Random,
) => G["move"];

const policies = /* @__PURE__ */ new WeakMap<object, unknown>();

/** Any of the moves. */
export function anyMove<Move>(_table: unknown, moves: readonly Move[], random: Random): Move {
  return moves[Math.floor(random() * moves.length)]!;
}

/** Makes the move that a trait rates highest; of equals, the first. */
export function best<G extends GameTypes>(trait: Trait<G>): FairPolicy<G> {
  return (table, moves, random) => {
    let chosen = moves[0]!;
    if (moves.length === 1) return chosen;
    let highest = -Infinity;
    for (const move of moves) {
      const worth = trait(table, move, random);
      if (worth <= highest) continue;
      chosen = move;
      highest = worth;
    }
    return chosen;
  };
}

/** One of our bots. */
export function defineBot<G extends GameTypes>(
  name: string,
  description: string,
  decide: Bot<G>["choose"],
): Bot<G> {
  const choose: Bot<G>["choose"] = (view, context) => {
    checkThat(
      context?.moves?.length > 0,
      `${name} was given no moves to choose from: ask only a seat that must act`,
    );
    checkThat(typeof view?.viewer === "number", `${name} needs the view of its seat: use viewFor`);
    checkIsGame(context.game);
    checkThat(typeof context.random === "function", `${name} needs context.random, such as Math.random`);
    return decide(view, context);
  };
  const interrupt: Bot<G>["interrupt"] = (_view, { moves }) => moves.at(-1) ?? null;
  return Object.freeze({ name, description, choose, interrupt });
}

/** A bot that follows a policy. */
export function policyBot<G extends GameTypes>(
  name: string,
  description: string,
  policy: FairPolicy<G>,
): Bot<G> {
  const bot = defineBot<G>(name, description, (view, { moves, random }) => policy(view, moves, random));
  policies.set(bot.choose, policy);
  return bot;
}

/** The policy behind a {@link policyBot}, with which a rollout need not build a view for every move. */
export function policyOf<G extends GameTypes>(bot: Bot<G>): Policy<G> | undefined {
  return policies.get(bot.choose) as Policy<G> | undefined;
}

/** Makes any legal move, each as likely as the next. It plays any game. */
export const randomBot: AnyBot = /* @__PURE__ */ policyBot(
  "random",
  "Makes any legal move.",
  anyMove,
) as AnyBot;
