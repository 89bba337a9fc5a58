import { type Card, isCard } from "../../cards/card";
import { fail } from "../../errors";
import type { GameTypes } from "../api/types";
import type { PerformContext } from "../engine";
import { HOOK_ARGUMENT } from "../state/hook-argument";

type Path = readonly string[];

/** These are public and always frozen, so a hook can have them as they are. */
const FROZEN_FIELDS: readonly string[] = ["rules", "variants", "variantData"];

/** Node's `console.log` prints a proxy's target, not what the proxy shows, unless the target has this method. */
const INSPECT: symbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");

function inspected(this: object): unknown {
  return JSON.parse(JSON.stringify(this));
}

function readOnlyProxy<T>(value: T, path: Path, onRead: (path: Path, value: unknown) => void): T {
  if (typeof value !== "object" || value === null) return value;
  const refuse = (): never =>
    fail(
      "invalid-state",
      `A hook tried to change ${["state", ...path].join(".")}: only actions change a game`,
    );
  // A proxy of a frozen object must return that object's own values, so an empty object is the target.
  const emptyTarget = (Array.isArray(value) ? [] : {}) as Record<symbol, unknown>;
  emptyTarget[INSPECT] = inspected;
  // Each part keeps one proxy, because `===` and `indexOf` must recognise it when it is read again.
  const parts = new Map<string, readonly [entry: unknown, proxy: unknown]>();
  return new Proxy(emptyTarget as T & object, {
    get(_, key) {
      if (key === HOOK_ARGUMENT && path.length === 0) return value;
      if (typeof key === "symbol") return key === Symbol.iterator ? Reflect.get(value, key) : undefined;
      const entry: unknown = Reflect.get(value, key);
      if (path.length === 0 && FROZEN_FIELDS.includes(key)) return entry;
      const deeper = [...path, key];
      onRead(deeper, entry);
      if (typeof entry !== "object") return entry;
      if (parts.get(key)?.[0] !== entry) parts.set(key, [entry, readOnlyProxy(entry, deeper, onRead)]);
      return parts.get(key)![1];
    },
    has: (_, key) => key in value || (key === HOOK_ARGUMENT && path.length === 0),
    ownKeys: () => Object.getOwnPropertyNames(value),
    getOwnPropertyDescriptor(target, key) {
      if (!Object.hasOwn(value, key)) return undefined;
      return Reflect.getOwnPropertyDescriptor(target, key) ?? { configurable: true, enumerable: true };
    },
    set: refuse,
    defineProperty: refuse,
    deleteProperty: refuse,
    preventExtensions: refuse,
  });
}

/** A proxy of a working copy for a hook to read. Writing through it throws. */
export function readOnly<State extends object>(state: State): State {
  return readOnlyProxy(state, [], () => {});
}

/** As {@link readOnly}, and sets `revealed` when the hook reads something that `seat` may not know. */
export function watched<G extends GameTypes>(
  state: G["state"],
  seat: number,
  context: PerformContext<G>,
): G["state"] {
  const { engine } = context;
  const isSecret = ([top, owner, field, index]: Path, value: unknown): boolean => {
    if (top !== "players" || field === undefined) return top === "stock" && isCard(value);
    const own = Number(owner) === seat;
    if (!isCard(value)) return !own && engine.secretFields.includes(field);
    const shown = engine.conceal(state.players[Number(owner)]!, own) as Record<string, readonly unknown[]>;
    return shown[field]?.[Number(index)] !== value;
  };
  return readOnlyProxy(state, [], (path, value) => {
    context.revealed ||= isSecret(path, value);
  });
}

/** A copy of a move for a hook, which may change it without harm. `copyCards` copies each list of cards. */
export function copyMove<Move extends object>(
  move: Move,
  copyCards: (cards: readonly Card[]) => Card[] = (cards) => [...cards],
): Move {
  const copy = { ...move };
  for (const field in copy) {
    const value = copy[field];
    if (Array.isArray(value)) copy[field] = copyCards(value) as typeof value;
  }
  return copy;
}
