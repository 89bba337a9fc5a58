import type { Game, GameTypes, Random, SeatView } from "../index";

/** What a bot is given beside its view. */
export interface BotContext<G extends GameTypes> {
  /** The game being played, with its variants. */
  readonly game: Game<G>;
  /** `game.legalMoves(view)`; never empty. */
  readonly moves: readonly G["move"][];
  /** The bot's own generator. A bot that uses no other plays the same game from the same seed. */
  readonly random: Random;
}

/**
 * A player that is a program. It only ever gets a view.
 *
 * @example
 * ```ts
 * import type { Palace } from "cardshed";
 * import type { Bot } from "cardshed/bots";
 *
 * export const lowest: Bot<Palace> = { name: "lowest", choose: (_view, { moves }) => moves[0]! };
 * ```
 */
export interface Bot<G extends GameTypes> {
  /** Shown in standings. */
  readonly name: string;
  /** One line on how it plays. */
  readonly description?: string;
  /** Picks one of `context.moves`. */
  choose(view: SeatView<G>, context: BotContext<G>): G["move"] | Promise<G["move"]>;
}

/** A {@link Bot} that plays any game. */
export interface AnyBot {
  /** Shown in standings. */
  readonly name: string;
  /** One line on how it plays. */
  readonly description: string;
  /** Picks one of `context.moves`. */
  choose<Move>(
    // Not SeatView and BotContext, from which a caller's own generic function would infer the wrong game.
    view: { readonly viewer: number },
    context: { readonly game: object; readonly moves: readonly Move[]; readonly random: Random },
  ): Move;
}

/** A quick way to move in a search's rollouts. `state` is a sample, never the true state. */
export type Policy<G extends GameTypes> = (
  state: G["state"],
  moves: readonly G["move"][],
  random: Random,
) => G["move"];
