import { expect, onTestFinished, test, vi } from "vitest";
import { TurnClock } from "../server/turn-clock";

function clockOf(limitMs) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onOverdue = vi.fn();
  return { clock: new TurnClock(limitMs, onOverdue), onOverdue };
}

test("moves within a turn do not start its time again", () => {
  const { clock, onOverdue } = clockOf(60);
  for (let move = 0; move < 3; move++) {
    expect(clock.isOverdue(1, 0)).toBe(false);
    vi.advanceTimersByTime(20);
  }
  expect([clock.isOverdue(1, 0), onOverdue.mock.calls.length]).toEqual([true, 1]);
});

test("moving and taking it back gains no time, and costs the next player none", () => {
  const { clock } = clockOf(60);
  for (const turn of [1, 2, 1]) {
    expect(clock.isOverdue(turn, turn - 1)).toBe(false);
    vi.advanceTimersByTime(25);
  }
  expect([clock.isOverdue(1, 0), clock.isOverdue(2, 1)]).toEqual([true, false]);
  vi.advanceTimersByTime(59);
  expect(clock.isOverdue(2, 1)).toBe(false);
});

test("nor does burning the pile again and again for a further turn", () => {
  const { clock } = clockOf(60);
  for (const turn of [1, 2, 1]) clock.isOverdue(turn, 0);
  vi.advanceTimersByTime(60);
  expect(clock.isOverdue(2, 0)).toBe(true);
});
