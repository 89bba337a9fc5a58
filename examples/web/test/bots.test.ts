import { fileURLToPath } from "node:url";
import { palace } from "cardshed";
import { expect, onTestFinished, test, vi } from "vitest";
import workerpool from "workerpool";
import { Dealer, JUMP_MS } from "../shared/dealer";
import { answer, thinkIn } from "../shared/think";
import { creating, dial, serverWith } from "./client";
import { sittingAt, sittingOf } from "./sittings";

const botScript = fileURLToPath(new URL("faulty-thread.js", import.meta.url));

/** A room in which this bot must arrange its cards, which is never a forced move. */
async function against(url, bot) {
  const host = await dial(url);
  for (const request of [creating({ game: "palace" }), { type: "bot", seat: 1, bot }, { type: "deal" }])
    expect(await host.ask(request)).toBeNull();
  return host;
}

const moved = (host) => expect.poll(() => host.room.snapshot.moveCount).toBe(1);

test.each([
  ["stalls", "expert"],
  ["crashes", "hunter"],
  ["answers nonsense", "beginner"],
])("when a bot %s, a substitute moves and the table is told", async (_, bot) => {
  onTestFinished(vi.spyOn(console, "warn").mockImplementation(() => {}).mockRestore);
  const host = await against(await serverWith({ botScript, botDeadlineMs: 200 }), bot);
  await moved(host);
  expect(host.room.snapshot.asides).toMatchObject([{ type: "substituted", player: 1 }]);
});

test("a stalled thread does not hold up another room", async () => {
  const url = await serverWith({ botScript, botDeadlineMs: 600_000 });
  const stalled = await against(url, "expert");
  const other = await against(url, "greedy");
  await moved(other);
  expect(other.room.snapshot.asides).toEqual([]);
  expect(stalled.room.snapshot.moveCount).toBe(0);
});

test("a stalled thread is replaced", async () => {
  onTestFinished(vi.spyOn(console, "warn").mockImplementation(() => {}).mockRestore);
  const url = await serverWith({ botScript, botDeadlineMs: 500, botThreads: 1 });
  await moved(await against(url, "expert"));
  // On a busy machine the new thread may be late for a move or two.
  const ownMove = async () => {
    const host = await against(url, "greedy");
    await moved(host);
    return host.room.snapshot.asides;
  };
  await expect.poll(ownMove).toEqual([]);
});

test("a question fails at its deadline though no thread ever comes free", async () => {
  const pool = workerpool.pool(botScript, { workerType: "thread", maxWorkers: 1 });
  onTestFinished(() => pool.terminate(true));
  pool.exec("answer", [{ bot: "expert" }]).catch(() => {});
  await expect(thinkIn(pool, 50)({ bot: "beginner" })).rejects.toThrow(/in time/);
});

test("a forced move is made without asking", async () => {
  const start = palace.fromPosition({ players: [{ hand: ["4C"] }, { hand: ["5C"] }], pile: ["KD"] });
  const think = vi.fn();
  const table = await new Promise((onChange) => {
    const options = { think, onChange, pace: 0, botAt: (seat) => (seat === 0 ? "expert" : null) };
    new Dealer(sittingAt(start), options).wake();
  });
  expect(table).toMatchObject({ table: { moves: "0 pickUp\n" }, asides: [] });
  expect(think).not.toHaveBeenCalled();
});

test("a question that has waited too long is not thought about", async () => {
  await expect(answer({}, Date.now() - 1)).rejects.toThrow(/in time/);
});

test("a bot's answer is dropped if the table has changed since the question", async () => {
  const setup = { game: "palace" };
  const answers = [];
  const think = () => new Promise((resolve) => answers.push(resolve));
  const onChange = vi.fn();
  const first = sittingOf(setup);
  const dealer = new Dealer(first, { think, onChange, pace: 0, botAt: () => "greedy" });
  dealer.wake();
  await expect.poll(() => answers.length).toBe(1);
  dealer.update(sittingOf(setup));
  answers[0](palace.legalMoves(first.table.state)[0]);
  await expect.poll(() => answers.length).toBe(2);
  expect(onChange).toHaveBeenCalledTimes(1);
  expect(dealer.sitting.table.revision).toBe(0);
});

test("a bot jumps in while a person is on turn, and the turn goes on if it declines", async () => {
  const rules = { jumpIn: true };
  const players = [{ hand: ["9C"] }, { hand: ["5S", "KC"] }];
  const start = palace.fromPosition({ rules, players, pile: ["5C", "5D", "5H"], turn: 0 });
  const sitting = sittingAt(start);
  const firstMove = (botAt, think) =>
    new Promise((resolve) => {
      const onChange = ({ table }) => resolve(dealer.stop() ?? table.moves);
      const dealer = new Dealer(sitting, { think, botAt, onChange, pace: 0 });
      dealer.wake();
    });
  expect(await firstMove((seat) => (seat === 1 ? "firebug" : null), answer)).toBe("1 play 5S\n");
  const declining = async (question) => (question.view.viewer === 1 ? null : answer(question));
  expect(await firstMove(() => "greedy", declining)).toBe("0 play 9C\n");
});

test.each([
  { watched: false, card: "5S", jumpIn: true, waits: true },
  { watched: false, card: "4S", jumpIn: true, waits: false },
  { watched: true, card: "5S", jumpIn: true, waits: true },
  { watched: true, card: "4S", jumpIn: true, waits: true },
  { watched: true, card: "5S", jumpIn: false, waits: false },
])("a bot's pause for a person's jump: %j", async ({ watched, card, jumpIn, waits }) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const players = [{ hand: ["9C", "TC"] }, { hand: [card, "KC"] }];
  const start = palace.fromPosition({ rules: { jumpIn }, players, pile: ["5C", "5D", "5H"] });
  const onChange = vi.fn(() => dealer.stop());
  const options = {
    think: answer,
    onChange,
    pace: 0,
    watched,
    botAt: (seat) => (seat === 0 ? "greedy" : null),
  };
  const dealer = new Dealer(sittingAt(start), options);
  dealer.wake();
  await vi.advanceTimersByTimeAsync(JUMP_MS - 1);
  expect(onChange).toHaveBeenCalledTimes(waits ? 0 : 1);
  await vi.advanceTimersByTimeAsync(1);
  expect(onChange).toHaveBeenCalledTimes(1);
});

test.each([
  [{}, "points"],
  [{ match: { count: "losses" } }, "notLast"],
  [{ game: "palace" }, "win"],
  [{ game: "palace", rules: { playOn: true } }, "notLast"],
])("with %j the bots play for %s", async (setup, goal) => {
  const question = await new Promise((resolve) => {
    const think = (asked) => new Promise(() => resolve(asked));
    new Dealer(sittingOf(setup, { seed: 1 }), {
      think,
      onChange() {},
      pace: 0,
      botAt: () => "greedy",
    }).wake();
  });
  expect(question.goal).toBe(goal);
});
