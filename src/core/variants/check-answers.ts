// Each hook is wrapped once, when its variant is plugged in, so that the rules can call it and trust its answer.
import { isCard } from "../../cards/card";
import { fail, shorten, show } from "../../errors";
import type { CommonState } from "../api/types";
import { isChoice } from "../moves/move-shape";
import { isIndex } from "../seats";
import { isRecord } from "../validation/json";
import type { HookName } from "./hooks";

/** What a hook must return, in words and as a test. The test also gets the hook's first argument. */
type Wanted = readonly [words: string, test: (answer: unknown, first: never) => boolean];

function isListOf(answer: unknown, test: (entry: unknown) => boolean): answer is unknown[] {
  // `every` would skip the holes of a sparse list.
  return Array.isArray(answer) && answer.findIndex((entry) => !test(entry)) < 0;
}

const YES_OR_NO: Wanted = ["true or false", (answer) => typeof answer === "boolean"];

const REASON: Wanted = [
  "true or a reason",
  (answer) => typeof answer === "boolean" || typeof answer === "string",
];

const NUMBER: Wanted = ["a finite number", (answer) => Number.isFinite(answer)];

const PILE: Wanted = [
  "a card for each of the pile",
  (answer, pile: readonly unknown[]) =>
    answer === pile || (isListOf(answer, isCard) && answer.length === pile.length),
];

const POINTS: Wanted = [
  "a finite number for each seat",
  (answer, { players }: CommonState) => isListOf(answer, Number.isFinite) && answer.length === players.length,
];

/** The hooks that are not listed return JSON, which is checked as it is copied, or return nothing. */
const WANTED: Readonly<Partial<Record<HookName, Wanted>>> = {
  suits: REASON,
  allow: REASON,
  isData: YES_OR_NO,
  fits: YES_OR_NO,
  hasEffect: YES_OR_NO,
  takesOver: YES_OR_NO,
  mayPickUp: YES_OR_NO,
  endsGame: YES_OR_NO,
  suitsMatter: YES_OR_NO,
  startingOrder: NUMBER,
  rateChoice: NUMBER,
  countsAs: PILE,
  treatAs: PILE,
  points: POINTS,
  finalPoints: POINTS,
  toBeat: [
    "a card of the pile, or null",
    (answer, pile: readonly unknown[]) => answer === null || pile.includes(answer),
  ],
  plays: ["lists of cards", (answer) => isListOf(answer, (set) => isListOf(set, isCard) && set.length > 0)],
  outOfTurn: ["a list of seats", (answer) => isListOf(answer, (seat) => isIndex(seat, Infinity))],
  choices: ["a list of short words", (answer) => isListOf(answer, isChoice)],
  starter: ["a seat", (answer, { players }: CommonState) => isIndex(answer, players.length)],
  places: [
    "a place for each seat, from 1 up",
    (answer, { players }: CommonState) =>
      isListOf(answer, (place) => place !== 0 && isIndex(place, players.length + 1)) &&
      answer.length === players.length &&
      answer.includes(1),
  ],
  status: [
    "a list of objects that each have a kind",
    (answer) => isListOf(answer, (entry) => isRecord(entry) && typeof entry.kind === "string"),
  ],
  replaces: ["a list of names", (answer) => isListOf(answer, (name) => typeof name === "string")],
};

/** Throws because a hook did not return what is `wanted`. */
export function badAnswer(variant: string, hook: HookName, wanted: string, answer: unknown): never {
  return fail("invalid-options", `${shorten(variant)}.${hook} must return ${wanted}, not ${show(answer)}`);
}

const thrownByHooks = /* @__PURE__ */ new WeakSet<object>();

/** Whether something that was thrown came from a hook. The library itself throws only errors. */
export function isFromHook(thrown: unknown): boolean {
  return !(thrown instanceof Error) || thrownByHooks.has(thrown);
}

/** Wraps a hook so that a wrong answer is an `invalid-options` error. An error that the hook throws passes through. */
export function withCheckedAnswer(
  variant: string,
  hook: HookName,
  call: (...args: unknown[]) => unknown,
): (...args: unknown[]) => unknown {
  const [wanted, test] = WANTED[hook] ?? [];
  return (...args) => {
    let answer: unknown;
    try {
      answer = call(...args);
    } catch (thrown) {
      if (thrown instanceof Error) thrownByHooks.add(thrown);
      throw thrown;
    }
    if (answer instanceof Promise) {
      // Nobody awaits it, so its rejection would end the process.
      answer.catch(() => {});
      fail(
        "invalid-options",
        `${shorten(variant)}.${hook} must return at once, not a promise: it cannot be async`,
      );
    }
    return !test || test(answer, args[0] as never) ? answer : badAnswer(variant, hook, wanted!, answer);
  };
}
