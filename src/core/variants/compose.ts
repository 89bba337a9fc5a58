import { freeze } from "immer";
import { fail, show } from "../../errors";
import type { CommonState, GameTypes, SeatView } from "../api/types";
import type { Variant } from "../api/variant";
import type { Engine, LegalityContext, PerformContext } from "../engine";
import { isRecord, reading } from "../validation/json";
import { dataOf, joinAfterMove, variantJson } from "./actions";
import { readOnly } from "./hook-state";

const HOOKS = ["data", "fits", "allow", "afterMove", "points"] as const;

/** The hooks of all a game's variants, each kind joined into one function, or `undefined` if none has it. */
export interface Hooks<G extends GameTypes> {
  readonly names: readonly string[];
  /** The names of those that have a `data` hook. */
  readonly withData: readonly string[];
  /** Whether any variant has any hook. */
  readonly any: boolean;
  readonly data: (rules: G["rules"], players: number) => CommonState["variantData"];
  readonly fits: LegalityContext<G>["fits"];
  /** The first reason that an `allow` hook gives against a move. */
  readonly veto: ((view: SeatView<G>, move: G["move"]) => string | undefined) | undefined;
  readonly afterMove: PerformContext<G>["afterMove"];
  readonly points: ((state: G["state"], usual: readonly number[]) => readonly number[]) | undefined;
}

function copyVariant<G extends GameTypes>(input: unknown): Variant<G> {
  if (!isRecord(input))
    fail("invalid-options", `A variant must be an object with a name, not ${show(input)}`);
  const { name } = input;
  if (typeof name !== "string" || name === "" || name === "__proto__") {
    fail("invalid-options", `A variant's name must be some text, not ${show(name)}`);
  }
  const unknown = Object.keys(input).find((key) => key !== "name" && !HOOKS.some((hook) => hook === key));
  if (unknown !== undefined) {
    fail("invalid-options", `${name}.${unknown} is unknown: the hooks are ${HOOKS.join(", ")}`);
  }
  const hooks = HOOKS.map((hook) => {
    const given = input[hook];
    if (given === undefined || typeof given === "function") return [hook, given?.bind(input)];
    return fail("invalid-options", `${name}.${hook} must be a function, not ${show(given)}`);
  });
  return Object.freeze({ name, ...Object.fromEntries(hooks) });
}

/** Checks and copies what was passed to `withVariants`. */
export function readVariants<G extends GameTypes>(inputs: readonly unknown[]): Variant<G>[] {
  const variants = inputs.map((input) =>
    reading("invalid-options", "A variant", () => copyVariant<G>(input)),
  );
  const twice = variants.find(({ name }, i) => variants.findIndex((other) => other.name === name) < i);
  return twice ? fail("invalid-options", `Two variants have the name ${show(twice.name)}`) : variants;
}

function badAnswer(name: string, hook: string, wanted: string, answer: unknown): never {
  return fail("invalid-options", `${name}.${hook} must return ${wanted}, not ${show(answer)}`);
}

/** Joins the hooks of some variants. Hooks get only frozen or read-only data, and their answers are checked. */
export function joinHooks<G extends GameTypes>(engine: Engine<G>, variants: readonly Variant<G>[]): Hooks<G> {
  const having = (hook: (typeof HOOKS)[number]): Variant<G>[] => variants.filter((variant) => variant[hook]);
  const joinIf = <F>(hook: (typeof HOOKS)[number], join: (users: Variant<G>[]) => F): F | undefined =>
    having(hook).length > 0 ? join(having(hook)) : undefined;

  return {
    names: freeze(variants.map(({ name }) => name)),
    withData: having("data").map(({ name }) => name),
    any: HOOKS.some((hook) => having(hook).length > 0),
    data: (rules, players) =>
      Object.fromEntries(
        having("data").map((variant) => [
          variant.name,
          variantJson(variant.data?.({ players, rules }), `The data of ${variant.name}`),
        ]),
      ),
    fits: joinIf("fits", (users): Hooks<G>["fits"] => (placement, usual) => {
      freeze(placement, true);
      return users.reduce((sofar, variant) => {
        const answer: unknown = variant.fits?.(placement, sofar);
        return typeof answer === "boolean"
          ? answer
          : badAnswer(variant.name, "fits", "true or false", answer);
      }, usual);
    }),
    veto: joinIf("allow", (users): Hooks<G>["veto"] => (view, move) => {
      for (const variant of users) {
        const answer: unknown = variant.allow?.(view, move, dataOf(view, variant.name));
        if (typeof answer === "string" || answer === false)
          return answer || `${variant.name} forbids that move`;
        if (answer !== true) badAnswer(variant.name, "allow", "true or a reason", answer);
      }
      return undefined;
    }),
    afterMove: joinIf("afterMove", (users) => joinAfterMove(engine, users)),
    points: joinIf("points", (users): Hooks<G>["points"] => (state, usual) => {
      const shown = readOnly<G>(state);
      return users.reduce((sofar, variant) => {
        const answer: unknown = variant.points?.(
          shown,
          freeze(Array.from(sofar)),
          dataOf(state, variant.name),
        );
        const points: unknown[] = Array.isArray(answer) ? [...answer] : [];
        return points.length === usual.length && points.every(Number.isFinite)
          ? (points as number[])
          : badAnswer(variant.name, "points", "a finite number for each seat", answer);
      }, usual);
    }),
  };
}
