import type { Game, GameTypes, Random, SafeEvent, SeatView } from "../index";

/** What a bot plays for: to come first, to end with few points (as in a match), or not to come last. */
export type Goal = "win" | "points" | "notLast";

/** What a bot is given beside its view. */
export interface BotContext<G extends GameTypes> {
  /** The game being played, with its variants. */
  readonly game: Game<G>;
  /** `game.legalMoves(view)`; never empty. */
  readonly moves: readonly G["move"][];
  /** The bot's own generator. A bot that uses no other plays the same game from the same seed. */
  readonly random: Random;
  /** This seat's safe events since the deal, if the caller has kept them. */
  readonly events?: readonly SafeEvent<G>[] | undefined;
  /** What to play for. If it is absent, the built-in bots play for what `goalFor` gives for the view's rules. */
  readonly goal?: Goal | undefined;
}

/**
 * A player that is a program. It only ever gets a view.
 *
 * @example
 * ```ts
 * import type { Palace } from "cardshed";
 * import type { Bot } from "cardshed/bots";
 *
 * export const lowest: Bot<Palace> = {
 *   name: "lowest",
 *   choose: (_view, { moves }) => moves[0]!,
 * };
 * ```
 */
export interface Bot<G extends GameTypes> {
  /** Shown in standings. */
  readonly name: string;
  /** One line on how it plays. */
  readonly description?: string;
  /** Its strength among a game's characters: 1 for the weakest, and up. */
  readonly level?: number;
  /** Picks one of `context.moves`. */
  choose(view: SeatView<G>, context: BotContext<G>): G["move"] | Promise<G["move"]>;
  /** Picks one of `context.moves` out of turn, or `null` to let the chance go. Without this it never jumps in. */
  interrupt?(view: SeatView<G>, context: BotContext<G>): G["move"] | null | Promise<G["move"] | null>;
  /**
   * Called once for each of its seats when a game stops: at its end, at a fault or at the limit of moves. It is
   * awaited, and an error in it is ignored, since the result stands.
   */
  gameOver?(view: SeatView<G>, context: Pick<BotContext<G>, "game" | "events">): void | Promise<void>;
}

/** A {@link Bot} that plays any game. */
export interface AnyBot {
  /** Shown in standings. */
  readonly name: string;
  /** One line on how it plays. */
  readonly description: string;
  /** Picks one of `context.moves`. */
  choose<Move>(
    // Loosely typed, so that `AnyBot` does not affect the inference of `G`.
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
