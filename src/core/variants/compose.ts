// Joins the hooks of a game's variants. Hooks get only copies or read-only data, and their answers are checked.
import { freeze } from "immer";
import { type Card, isCard } from "../../cards/card";
import type { CommonState, GameTypes, Json } from "../api/types";
import type { Variant } from "../api/variant";
import type { Engine, RuleHooks } from "../engine";
import { isIndex } from "../seats";
import { joinActing } from "./actions";
import { badAnswer, callHook, listIn, settledAnswer, throwFromHook } from "./call-hook";
import { dataOf, withData } from "./data";
import { readOnly } from "./hook-state";
import type { HookName } from "./read-variants";
import { joinViewHooks, type ViewHooks } from "./view-hooks";

type VariantData = CommonState["variantData"];

/** Changes a number for each seat. */
type BySeat<G extends GameTypes> = (state: G["state"], usual: readonly number[]) => readonly number[];

/** The hooks of all a game's variants, each kind joined into one function, or `undefined` if none has it. */
export interface Hooks<G extends GameTypes> extends RuleHooks<G>, ViewHooks<G> {
  readonly variants: readonly Variant<G>[];
  readonly names: readonly string[];
  /** What states store as `variantSettings`. */
  readonly settings: CommonState["variantSettings"];
  /** Whether any variant has any hook. */
  readonly any: boolean;
  readonly data: (rules: G["rules"], players: number) => VariantData;
  readonly onResign: ((state: G["state"], seat: number) => VariantData) | undefined;
  readonly points: BySeat<G> | undefined;
  readonly places: BySeat<G> | undefined;
}

/** Listing moves asks this dozens of times, so it calls each hook directly and looks its data up once. */
function joinFits<G extends GameTypes>(users: readonly Variant<G>[]): RuleHooks<G>["fits"] {
  let lastData: VariantData | undefined;
  let ownData: Json[] = [];
  return (placement, usual, data, onRefusal) => {
    if (data !== lastData) [lastData, ownData] = [data, users.map(({ name }) => dataOf(data, name))];
    const own = ownData;
    let sofar = usual;
    for (let i = 0; i < users.length; i++) {
      const variant = users[i]!;
      let answer: unknown;
      try {
        answer = variant.fits!(placement, sofar, own[i]!);
      } catch (error) {
        throwFromHook(error);
      }
      if (typeof answer !== "boolean")
        badAnswer(variant, "fits", "true or false", settledAnswer(variant, "fits", answer));
      if (sofar && !answer) onRefusal?.(variant.name);
      sofar = answer;
    }
    return sofar;
  };
}

function joinCountsAs<G extends GameTypes>(users: readonly Variant<G>[]): RuleHooks<G>["countsAs"] {
  // Listing moves asks about one pile many times.
  let last: { pile: readonly Card[]; data: VariantData; counted: readonly Card[] } | undefined;
  return (pile, data) => {
    if (last?.pile === pile && last.data === data) return last.counted;
    const counted = users.reduce((sofar, variant) => {
      const answer = callHook(variant, "countsAs", sofar, dataOf(data, variant.name));
      const cards = answer === sofar ? sofar : listIn<Card>(answer, isCard);
      return cards?.length === pile.length
        ? Object.freeze(cards)
        : badAnswer(variant, "countsAs", "a card for each of the pile", answer);
    }, Object.freeze(pile));
    last = { pile, data, counted };
    return counted;
  };
}

function joinStarter<G extends GameTypes>(users: readonly Variant<G>[]): RuleHooks<G>["starter"] {
  return (state, usual) =>
    users.reduce((sofar, variant) => {
      const answer = callHook(
        variant,
        "starter",
        readOnly<G>(state),
        sofar,
        dataOf(state.variantData, variant.name),
      );
      return isIndex(answer, state.players.length) ? answer : badAnswer(variant, "starter", "a seat", answer);
    }, usual);
}

function joinOnResign<G extends GameTypes>(users: readonly Variant<G>[]): Hooks<G>["onResign"] {
  return (state, seat) =>
    users.reduce((all, variant) => {
      const data = callHook(variant, "onResign", readOnly<G>(state), seat, dataOf(all, variant.name));
      return withData(all, variant.name, data);
    }, state.variantData);
}

function joinBySeat<G extends GameTypes>(
  users: readonly Variant<G>[],
  hook: HookName,
  wanted: string,
  isRight: (numbers: number[]) => boolean,
): BySeat<G> {
  return (state, usual) => {
    const shown = readOnly<G>(state);
    return users.reduce((sofar, variant) => {
      const answer = callHook(
        variant,
        hook,
        shown,
        freeze(Array.from(sofar)),
        dataOf(state.variantData, variant.name),
      );
      const numbers = listIn<number>(answer, Number.isFinite);
      return numbers?.length === usual.length && isRight(numbers)
        ? numbers
        : badAnswer(variant, hook, wanted, answer);
    }, usual);
  };
}

function arePlaces(places: readonly number[]): boolean {
  return places.includes(1) && places.every((place) => isIndex(place - 1, places.length));
}

/** The {@link Hooks} of some variants. */
export function joinHooks<G extends GameTypes>(engine: Engine<G>, variants: readonly Variant<G>[]): Hooks<G> {
  const having = (hook: HookName): Variant<G>[] => variants.filter((variant) => variant[hook]);
  const joinIf = <F>(hook: HookName, join: (users: Variant<G>[]) => F): F | undefined =>
    having(hook).length > 0 ? join(having(hook)) : undefined;
  const settings = variants.flatMap(({ name, settings }): [string, Json][] =>
    settings ? [[name, settings]] : [],
  );

  return {
    variants,
    names: freeze(variants.map(({ name }) => name)),
    settings: settings.length > 0 ? freeze(Object.fromEntries(settings)) : undefined,
    any: variants.some((variant) => Object.values(variant).some((field) => typeof field === "function")),
    data: (rules, players) =>
      having("data").reduce(
        (all, variant) => withData(all, variant.name, callHook(variant, "data", { players, rules })),
        freeze({}),
      ),
    fits: joinIf("fits", joinFits),
    countsAs: joinIf("countsAs", joinCountsAs),
    starter: joinIf("starter", joinStarter),
    ...joinViewHooks(variants),
    afterMove: joinIf("afterMove", () => joinActing(engine, variants, "afterMove")),
    afterDraw: joinIf("afterDraw", () => joinActing(engine, variants, "afterDraw")),
    onResign: joinIf("onResign", joinOnResign),
    points: joinIf("points", (users) =>
      joinBySeat(users, "points", "a finite number for each seat", () => true),
    ),
    places: joinIf("places", (users) =>
      joinBySeat(users, "places", "a place for each seat, from 1 up", arePlaces),
    ),
  };
}
