import { freeze } from "immer";
import type { Card } from "../../cards/card";
import { takeFrom } from "../../cards/pack";
import { fail, shorten, show } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { CommonState, GameTypes, SeatView } from "../api/types";
import type { Variant } from "../api/variant";
import type { Engine, RuleHooks } from "../engine";
import { isChoice } from "../moves/read-move";
import { isIndex } from "../seats";
import { joinAfterMove } from "./actions";
import { dataOf, withData } from "./data";
import { readOnly } from "./hook-state";
import { HOOKS } from "./read-variants";

type HookName = (typeof HOOKS)[number];

/** Calls one hook of a variant, and gives its answer unchecked. */
export type CallHook<G extends GameTypes> = (
  variant: Variant<G>,
  hook: HookName,
  ...args: unknown[]
) => unknown;

/** Changes a number for each seat. */
type BySeat<G extends GameTypes> =
  ((state: G["state"], usual: readonly number[]) => readonly number[]) | undefined;

/** The hooks of all a game's variants, each kind joined into one function, or `undefined` if none has it. */
export interface Hooks<G extends GameTypes> extends RuleHooks<G> {
  readonly names: readonly string[];
  /** The names of those that have a `data` hook. */
  readonly withData: readonly string[];
  /** Whether any variant has any hook. */
  readonly any: boolean;
  /** Whether an error is the last one that a hook threw. */
  readonly threw: (error: unknown) => boolean;
  readonly data: (rules: G["rules"], players: number) => CommonState["variantData"];
  /** `held` are the cards that the sets may name. */
  readonly plays: ((view: SeatView<G>, held: readonly Card[]) => Card[][]) | undefined;
  readonly choices: ((view: SeatView<G>, move: G["move"]) => readonly string[]) | undefined;
  /** The first reason that an `allow` hook gives against a move. */
  readonly veto: ((view: SeatView<G>, move: G["move"]) => Reason | undefined) | undefined;
  readonly points: BySeat<G>;
  readonly places: BySeat<G>;
}

function badAnswer(
  { name }: { readonly name: string },
  hook: HookName,
  wanted: string,
  answer: unknown,
): never {
  return fail("invalid-options", `${shorten(name)}.${hook} must return ${wanted}, not ${show(answer)}`);
}

/** A copy of an answer that is a list whose entries all pass a test. */
function listOf<T>(answer: unknown, test: (entry: unknown) => boolean): T[] | undefined {
  const entries = Array.isArray(answer) ? [...answer] : undefined;
  return entries?.every(test) ? entries : undefined;
}

/** Joins the hooks of some variants. Hooks get only frozen or read-only data, and their answers are checked. */
export function joinHooks<G extends GameTypes>(engine: Engine<G>, variants: readonly Variant<G>[]): Hooks<G> {
  let lastThrown: readonly unknown[] = [];
  const call: CallHook<G> = (variant, hook, ...args) => {
    let answer: unknown;
    try {
      answer = (variant[hook] as (...args: unknown[]) => unknown)(...args);
    } catch (error) {
      lastThrown = [error];
      throw error;
    }
    if (typeof (answer as Promise<unknown> | undefined)?.then !== "function") return answer;
    // Nobody awaits it, so its rejection would end the process.
    (answer as Promise<unknown>).then(undefined, () => {});
    return fail(
      "invalid-options",
      `${shorten(variant.name)}.${hook} must return at once, not a promise: it cannot be async`,
    );
  };
  const having = (hook: HookName): Variant<G>[] => variants.filter((variant) => variant[hook]);
  const joinIf = <F>(hook: HookName, join: (users: Variant<G>[]) => F): F | undefined =>
    having(hook).length > 0 ? join(having(hook)) : undefined;

  const joinBySeat = (hook: HookName, wanted: string, isRight: (numbers: number[]) => boolean): BySeat<G> =>
    joinIf(
      hook,
      (users): BySeat<G> =>
        (state, usual) => {
          const shown = readOnly<G>(state);
          return users.reduce((sofar, variant) => {
            const answer = call(
              variant,
              hook,
              shown,
              freeze(Array.from(sofar)),
              dataOf(state.variantData, variant.name),
            );
            const numbers = listOf<number>(answer, Number.isFinite);
            return numbers?.length === usual.length && isRight(numbers)
              ? numbers
              : badAnswer(variant, hook, wanted, answer);
          }, usual);
        },
    );

  return {
    names: freeze(variants.map(({ name }) => name)),
    withData: having("data").map(({ name }) => name),
    any: HOOKS.some((hook) => having(hook).length > 0),
    threw: (error) => lastThrown.includes(error),
    data: (rules, players) =>
      having("data").reduce(
        (all, variant) => withData(all, variant.name, call(variant, "data", { players, rules })),
        freeze({}),
      ),
    fits: joinIf("fits", (users): Hooks<G>["fits"] => (placement, usual, data) => {
      freeze(placement, true);
      return users.reduce((sofar, variant) => {
        const answer = call(variant, "fits", placement, sofar, dataOf(data, variant.name));
        return typeof answer === "boolean" ? answer : badAnswer(variant, "fits", "true or false", answer);
      }, usual);
    }),
    plays: joinIf(
      "plays",
      (users): Hooks<G>["plays"] =>
        (view, held) =>
          users.flatMap((variant) => {
            const answer = call(variant, "plays", view, dataOf(view.variantData, variant.name));
            const isHeld = (set: unknown): boolean =>
              Array.isArray(set) && set.length > 0 && !("extra" in takeFrom(held, set));
            const sets = listOf<Card[]>(answer, isHeld);
            const wanted = "lists of cards from the viewer's hand and face-up cards";
            return sets?.map((set) => [...set]) ?? badAnswer(variant, "plays", wanted, answer);
          }),
    ),
    choices: joinIf("choices", (users): Hooks<G>["choices"] => (view, move) => {
      const offers = users.flatMap((variant) => {
        const answer = call(variant, "choices", view, move, dataOf(view.variantData, variant.name));
        const words =
          listOf<string>(answer, isChoice) ?? badAnswer(variant, "choices", "a list of short words", answer);
        return words.length > 0 ? [{ name: shorten(variant.name), words }] : [];
      });
      const [first, second] = offers;
      if (second)
        fail("invalid-options", `${first!.name} and ${second.name} both offer choices for one move`);
      return [...new Set(first?.words)];
    }),
    veto: joinIf("allow", (users): Hooks<G>["veto"] => (view, move) => {
      for (const variant of users) {
        const answer = call(variant, "allow", view, move, dataOf(view.variantData, variant.name));
        if (answer === true) continue;
        if (typeof answer !== "string" && answer !== false)
          badAnswer(variant, "allow", "true or a reason", answer);
        return { kind: "variant-veto", variant: variant.name, text: answer || null };
      }
      return undefined;
    }),
    afterMove: joinIf("afterMove", (users) => joinAfterMove(engine, users, call)),
    points: joinBySeat("points", "a finite number for each seat", () => true),
    places: joinBySeat(
      "places",
      "a place for each seat, from 1 up",
      (places) => places.includes(1) && places.every((place) => isIndex(place - 1, places.length)),
    ),
  };
}
