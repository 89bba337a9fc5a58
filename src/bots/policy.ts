import { checkIsGame } from "../core/validation/arguments";
import { fail } from "../errors";
import type { Game, GameTypes, Random, SeatView } from "../index";
import { GOALS } from "./arguments";
import type { AnyBot, Bot, BotContext, Policy } from "./bot";
import { withBestChoice } from "./choices";

/** What a move is worth to a character, judged only on what the mover's view holds. Higher is better. */
export type Trait<G extends GameTypes> = (
  position: G["state"] | G["view"],
  move: G["move"],
  random: Random,
) => number;

/** A {@link Policy} that reads only what the mover's view holds, and so works on a view too. */
export type FairPolicy<G extends GameTypes> = (
  position: G["state"] | G["view"],
  moves: readonly G["move"][],
  random: Random,
) => G["move"];

/** What a search needs to know of a bot that follows a policy, so that its rollouts need no views. */
export interface PolicyInfo<G extends GameTypes> {
  readonly policyFor: (game: Game<G>) => Policy<G>;
  /** The bot's name, by which a search finds its form for the compact engine, if it has one. */
  readonly name: string;
}

/** A shared symbol, so that the ES module's search knows a bot from the CommonJS build too. */
const POLICY: symbol = /* @__PURE__ */ Symbol.for("cardshed.policy");

/** Any of the moves. */
export function anyMove<Move>(_state: unknown, moves: readonly Move[], random: Random): Move {
  return moves[Math.floor(random() * moves.length)]!;
}

/** Makes the move that a trait rates highest; of equals, the first. */
export function best<G extends GameTypes>(trait: Trait<G>): FairPolicy<G> {
  return (position, moves, random) => {
    let chosen = moves[0]!;
    if (moves.length === 1) return chosen;
    let highest = -Infinity;
    for (const move of moves) {
      const worth = trait(position, move, random);
      if (worth <= highest) continue;
      chosen = move;
      highest = worth;
    }
    return chosen;
  };
}

/** A policy that picks its move as another does, and then the best answer to any question that comes with that move. */
export function choosingWell<G extends GameTypes>(game: Game<G>, policy: FairPolicy<G>): FairPolicy<G> {
  return (position, moves, random) =>
    withBestChoice(game, position, policy(position, moves, random), moves, random);
}

/** Moves in the order of a trait's ratings, the highest first. Equal ones keep their order. */
export function ranked<G extends GameTypes>(
  trait: Trait<G>,
  view: SeatView<G>,
  moves: readonly G["move"][],
  random: Random,
): G["move"][] {
  return moves
    .map((move) => ({ move, worth: trait(view, move, random) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
}

/** A built-in bot's name, and what it does beside choosing an ordinary move. */
export interface Profile<G extends GameTypes> {
  readonly name: string;
  readonly description: string;
  readonly level?: number;
  /** A move that it makes whenever there is one, before it thinks of any other. */
  readonly sureWin?: (view: SeatView<G>, context: BotContext<G>) => G["move"] | undefined;
  /** How it picks a move out of turn. Without this it never jumps in. */
  readonly jumpsIn?: (view: SeatView<G>, context: BotContext<G>) => G["move"] | null;
}

/** One of our bots. It checks what it is given, since programs call it directly. */
export function defineBot<G extends GameTypes>(
  { sureWin, jumpsIn, ...shown }: Profile<G>,
  decide: (view: SeatView<G>, context: BotContext<G>) => G["move"],
): Bot<G> {
  const { name } = shown;
  const need = (isGiven: boolean, what: string): void => {
    if (!isGiven) fail("invalid-options", `${name} needs ${what}`);
  };
  const checked = (view: SeatView<G>, context: BotContext<G>): SeatView<G> => {
    need(typeof view?.viewer === "number", "the view of its seat: use viewFor");
    checkIsGame(context.game);
    need(typeof context.random === "function", "context.random, such as Math.random");
    need(
      context.goal === undefined || GOALS.includes(context.goal),
      "context.goal to be win, points or notLast",
    );
    return context.game.parseView(view) as SeatView<G>;
  };
  const choose: Bot<G>["choose"] = (given, context) => {
    need(context?.moves?.length > 0, "a choice, but was given no moves: ask only a seat that must act");
    const view = checked(given, context);
    return context.moves.length === 1
      ? context.moves[0]!
      : (sureWin?.(view, context) ?? decide(view, context));
  };
  const interrupt: Bot<G>["interrupt"] = (given, context) => {
    need(Array.isArray(context?.moves), "context.moves");
    const view = checked(given, context);
    return context.moves.length === 0 ? null : (sureWin?.(view, context) ?? jumpsIn!(view, context));
  };
  return Object.freeze({ ...shown, choose, ...(jumpsIn && { interrupt }) });
}

/** A bot that follows a policy. Unless it `guesses`, it answers a variant's questions as {@link choosingWell} does. */
export function policyBot<G extends GameTypes>(
  { guesses, ...profile }: Profile<G> & { readonly guesses?: true },
  policy: FairPolicy<G>,
): Bot<G> {
  const policyFor = (game: Game<G>): FairPolicy<G> => (guesses ? policy : choosingWell(game, policy));
  const bot = defineBot<G>(profile, (view, { game, moves, random }) => policyFor(game)(view, moves, random));
  Reflect.set(bot.choose, POLICY, { policyFor, name: profile.name });
  return bot;
}

/** The policy behind a {@link policyBot}. */
export function policyOf<G extends GameTypes>(bot: Bot<G>): PolicyInfo<G> | undefined {
  return Reflect.get(bot.choose, POLICY);
}

/** Makes any legal move, each as likely as the next. It plays any game, and never jumps in. */
export const randomBot: AnyBot = /* @__PURE__ */ policyBot(
  { name: "random", description: "Makes any legal move.", guesses: true },
  anyMove,
) as AnyBot;
