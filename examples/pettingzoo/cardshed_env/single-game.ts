import { formatView, type Random, type SafeEvent, seededRandom } from "cardshed";
import { askBot } from "cardshed/bots";
import type { Games } from "./games";
import type { EitherGame, Setup } from "./setup";

/** One game with its full state, which built-in bots and rendering need. `games` holds the same position as numbers. */
export class SingleGame {
  private state!: EitherGame["state"];
  /** By seat: what each bot is given beside its view. */
  private contexts = new Map<number, { random: Random; events: SafeEvent<EitherGame>[] }>();

  constructor(
    private readonly setup: Setup,
    private readonly games: Games,
  ) {}

  /** Deals, and lets the bots play until an agent must act. */
  async reset([seed]: readonly string[]): Promise<void> {
    const { game, options, bots } = this.setup;
    this.state = game.deal({ ...options, seed });
    for (const seat of bots!.keys())
      this.contexts.set(seat, { random: seededRandom(`${seed}/seat ${seat}`), events: [] });
    await this.playBots();
  }

  /** Makes an agent's move, and lets the bots play until an agent must act again. */
  async step(actions: Float64Array): Promise<void> {
    const { game } = this.setup;
    this.games.checkActions(actions);
    const view = game.viewFor(this.state, game.toAct(this.state)[0]!);
    this.play(this.games.first.moveOf(view, actions[0]!));
    await this.playBots();
  }

  /** The table as text, as a seat sees it. */
  render(seat: number): string {
    const { game, bots } = this.setup;
    const names = this.state.players.map((_, other) => {
      const bot = bots!.get(other);
      return bot ? `player_${other} (${bot.name})` : `player_${other}`;
    });
    return formatView(game, game.viewFor(this.state, seat), { names });
  }

  private play(move: EitherGame["move"]): void {
    const { game } = this.setup;
    const step = game.step(this.state, move);
    this.state = step.state;
    for (const [seat, { events }] of this.contexts) events.push(...game.eventsFor(step.events, seat));
  }

  private async playBots(): Promise<void> {
    const { game, bots } = this.setup;
    for (;;) {
      const [seat = -1] = game.toAct(this.state);
      const bot = bots!.get(seat);
      if (!bot) return this.games.load(this.state);
      this.play(await askBot(game, bot, game.viewFor(this.state, seat), this.contexts.get(seat)));
    }
  }
}
