import * as v from "valibot";
import { type Card, isCard } from "../../cards/card";
import { failAt } from "../../errors";
import type { CommonState } from "../api/types";
import { isRecord } from "./json";
import {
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

/** A card in a place that views hide. The rules read views and states alike, so it is typed as a card. */
export function hideableCard(kind: "state" | "view"): Schema<Card> {
  return kind === "state" ? card() : when((value) => value === "??" || isCard(value), 'a card or "??"');
}

/** The fields that every state ends with. */
export function commonEntries(
  kind: "state" | "view",
): Entries<
  Pick<CommonState, "dealer" | "turn" | "stock" | "variants" | "variantData" | "variantSettings" | "resigned">
> {
  return {
    dealer: whole(0),
    turn: whole(0),
    stock: listOf(hideableCard(kind)),
    variants: listOf(text()),
    // Mongoose drops an empty object.
    variantData: v.optional(when<CommonState["variantData"]>(isRecord, "an object"), () => ({})),
    variantSettings: v.optional(when<CommonState["variantData"]>(isRecord, "an object")),
    resigned: v.optional(
      listOf(fields({ player: whole(0), points: when<number>(Number.isFinite, "a number") })),
    ),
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

/** The schema of a position: any fields of a state, and a list of players with any of theirs. */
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
