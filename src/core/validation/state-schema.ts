import * as v from "valibot";
import { type Card, isCard } from "../../cards/card";
import { cardIn } from "../../cards/parse";
import { failAt } from "../../errors";
import type { CommonState } from "../api/types";
import { isRecord } from "./json";
import {
  aNumber,
  card,
  type Entries,
  fields,
  listOf,
  oneOf,
  optional,
  type Schema,
  seatsOf,
  someFields,
  text,
  when,
  whole,
} from "./schema";

/** What a schema reads. */
export type Shape = "state" | "view" | "position";

/** A card that everyone can see. In a position it may be written in any way that `parseCard` reads. */
export function openCard(shape: Shape): Schema<Card> {
  if (shape !== "position") return card();
  const toCode = (given: unknown): unknown => cardIn(given) ?? given;
  return v.pipe(v.unknown(), v.transform(toCode), card());
}

/** A card in a place that views hide. The rules read views and states alike, so it is typed as a card. */
export function hideableCard(shape: Shape): Schema<Card> {
  return shape === "view"
    ? when((value) => value === "??" || isCard(value), 'a card or "??"')
    : openCard(shape);
}

/** The fields that every state ends with. */
export function commonEntries(
  shape: Shape,
): Entries<Omit<CommonState, "format" | "game" | "rules" | "phase" | "ending" | "players">> {
  const byVariant = when<CommonState["variantData"]>(isRecord, "an object");
  return {
    dealer: whole(0),
    turn: whole(0),
    stock: listOf(hideableCard(shape)),
    variants: listOf(text()),
    // Mongoose drops an empty object.
    variantData: v.optional(byVariant, () => ({})),
    variantSettings: v.optional(byVariant),
    emptySeats: v.optional(listOf(whole(0))),
    resigned: v.optional(listOf(fields({ player: whole(0), points: aNumber() }))),
  };
}

/** The fields that every state starts with. */
export function headEntries<const Id extends string>(game: Id): Entries<{ format: 1; game: Id }> {
  return { format: oneOf([1]), game: oneOf([game]) };
}

/** A position whose shape has been checked, all but its rules. */
export type GivenPosition<S extends CommonState> = Partial<Omit<S, "rules" | "players">> & {
  readonly rules?: unknown;
  readonly players: readonly Partial<S["players"][number]>[];
};

/** The schema of a position. It must list the players, and may leave out any other field of a state or a player. */
export function positionSchema<S extends CommonState>(
  state: Entries<S>,
  player: Entries<S["players"][number]>,
): Schema<GivenPosition<S>> {
  const entries = {
    ...optional(state),
    rules: v.optional(v.unknown()),
    variantData: v.optional(when(isRecord, "an object")),
    players: seatsOf(someFields(player)),
  };
  return fields(entries as Entries<GivenPosition<S>>);
}

/** Throws `invalid-state` about a field of a state unless something holds. */
export function requireThat(holds: boolean, field: string, wanted: string): void {
  if (!holds) failAt("invalid-state", `state.${field}`, `must ${wanted}`);
}
