import type { CommonState } from "../api/types";
import { trust } from "./trusted";

/** An object whose own fields can be assigned. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A copy of a state for the rules to change. Its fields and its players' fields can be assigned, but a list is
 * only ever replaced, never changed. So copies can share lists, and comparing by identity finds what changed.
 */
export type WorkingCopy<S extends CommonState> = Writable<Omit<S, "players">> & {
  readonly players: readonly Writable<S["players"][number]>[];
};

/** Adds to a copy those fields that only some states have. */
export function withOptionalFields<S extends CommonState>(
  copy: Writable<S>,
  state: Pick<S, "variantSettings" | "emptySeats" | "resigned">,
): S {
  if (state.variantSettings) copy.variantSettings = state.variantSettings;
  if (state.emptySeats) copy.emptySeats = state.emptySeats;
  if (state.resigned) copy.resigned = state.resigned;
  return copy;
}

type Fields = Record<string, unknown>;

/** Freezes the fields of `copy` that are new, and says whether there were any. */
function freezeChanges(copy: Fields, before: Fields): boolean {
  let changed = false;
  for (const key in copy) {
    const value = copy[key];
    const old = before[key];
    if (value === old) continue;
    if (key === "players") copy[key] = sharedPlayers(value as Fields[], old as Fields[]);
    else if (Array.isArray(value)) Object.freeze(value);
    else if (typeof value === "object" && !Object.isFrozen(value))
      copy[key] = shared(value as Fields, old as Fields);
    changed ||= copy[key] !== old;
  }
  return changed;
}

function shared(copy: Fields, before: Fields): Fields {
  return freezeChanges(copy, before) ? Object.freeze(copy) : before;
}

function sharedPlayers(copies: Fields[], before: readonly Fields[]): readonly Fields[] {
  const old = [...before];
  const players = copies.map((copy, seat) => shared(copy, old[seat]!));
  return players.some((player, seat) => player !== old[seat]) ? Object.freeze(players) : before;
}

/** Turns a changed working copy of `before` into the next state, which shares all that did not change. */
export function nextState<S extends CommonState>(copy: S, before: S): S {
  freezeChanges(copy as object as Fields, before as object as Fields);
  return trust(copy);
}
