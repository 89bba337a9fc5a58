import { setImmediate } from "node:timers/promises";
import type { GameTypes, SeatView } from "cardshed";
import { type Bot, type BotContext, type DealResult, type GameResult, tournament } from "cardshed/bots";
import { type Venue, withVenue } from "./games";
import { type Answer, type DealTask, type Notice, type Task, USER } from "./protocol";
import { contain, describe, loadBot } from "./user-bot";

contain();

let loaded: Bot<GameTypes> | string | undefined;

function tell({ port }: Task, notice: Notice): void {
  port.postMessage(notice);
}

async function load(task: Task): Promise<Bot<GameTypes> | string> {
  if (loaded === undefined) {
    tell(task, { doing: "loading" });
    loaded = await loadBot(task.settings.file);
  }
  return loaded;
}

async function ask<G extends GameTypes>(
  task: Task,
  view: SeatView<G>,
  context: BotContext<G>,
): Promise<Answer> {
  const bot = (await load(task)) as Bot<G> | string;
  if (typeof bot === "string") return { fault: bot };
  tell(task, { doing: "choosing" });
  try {
    return { json: JSON.stringify(await bot.choose(view, context)) };
  } catch (thrown) {
    return { fault: `threw ${describe(thrown)}` };
  }
}

async function play<G extends GameTypes>({ game, bots }: Venue<G>, task: DealTask): Promise<DealResult> {
  const { opponents, seed, rules } = task.settings;
  const earlier = [...task.answers];
  const faultsBySeat = new Map<number, string>();

  const user: Bot<G> = {
    name: task.name,
    async choose(view: SeatView<G>, context: BotContext<G>): Promise<G["move"]> {
      let answer = earlier.shift();
      if (!answer) {
        answer = await ask(task, view, context);
        tell(task, { doing: "playing", answer });
        // Lets out what the bot has logged, which would be lost if the thread had to be ended.
        await setImmediate();
      }
      // The tournament judges whether this is a move.
      if ("json" in answer) return answer.json && JSON.parse(answer.json);
      faultsBySeat.set(view.viewer, answer.fault);
      throw new Error(answer.fault);
    },
  };
  const others = opponents.map(
    (name): Bot<G> => ({
      name,
      choose(view: SeatView<G>, context: BotContext<G>): ReturnType<Bot<G>["choose"]> {
        tell(task, { doing: "playing" });
        return bots.get(name)!.choose(view, context);
      },
    }),
  );
  // To the tournament a hang is one more throw; the user should read what really happened.
  const reworded = (played: GameResult): GameResult => {
    const message = faultsBySeat.get(played.seats.indexOf(USER));
    return played.fault && message ? { ...played, fault: { ...played.fault, message } } : played;
  };

  const { results } = await tournament(game, [user, ...others], {
    seed,
    rules,
    firstDeal: task.deal,
    deals: 1,
  });
  return { ...results[0]!, games: results[0]!.games.map(reworded) };
}

/** Loads the user's bot, and gives its name or what is wrong with it. */
export async function loadName(task: Task): Promise<{ name: string } | { fault: string }> {
  const bot = await load(task);
  return typeof bot === "string" ? { fault: bot } : { name: bot.name };
}

/** Plays one deal from every seat. */
export function playDeal(task: DealTask): Promise<DealResult> {
  return withVenue(task.settings.game, (venue) => play(venue, task));
}
