import type { Reason } from "./reason";

/** Why a move or a request was refused. If several codes apply, the first in this list is given. Only a table gives `"stale"`. */
export type MoveErrorCode =
  | "stale"
  | "malformed-move"
  | "game-over"
  | "wrong-phase"
  | "not-your-turn"
  | "not-available"
  | "mixed-ranks"
  | "does-not-fit"
  | "must-play"
  | "forbidden";

/** The code of a {@link CardshedError}. Later releases may add codes. */
export type ErrorCode =
  | MoveErrorCode
  | "invalid-options"
  | "invalid-state"
  | "invalid-text"
  | "variant-mismatch"
  | "invariant-broken"
  | "bot-fault"
  | "aborted";

/**
 * Everything that cardshed throws. Branch on `code`, and show `message`.
 *
 * @example
 * ```ts
 * import { CardshedError, palace } from "cardshed";
 *
 * try {
 *   palace.deal({ players: 6 });
 * } catch (error) {
 *   if (error instanceof CardshedError) console.log(error.code, error.message);
 * }
 * ```
 */
export class CardshedError extends Error {
  /** The kind of problem, stable across releases. */
  readonly code: ErrorCode;

  /** Exactly why a move was refused, if one was. */
  declare readonly reason?: Reason;

  /** The field that is wrong, such as `"rules.handSize"`, if there is one. */
  declare readonly path?: string;

  constructor(
    code: ErrorCode,
    message: string,
    options?: {
      readonly cause?: unknown;
      readonly reason?: Reason | undefined;
      readonly path?: string | undefined;
    },
  ) {
    super(message, options);
    this.name = "CardshedError";
    this.code = code;
    if (options?.reason) this.reason = options.reason;
    if (options?.path) this.path = options.path;
  }
}

// ESM and CommonJS each load their own copy of the class, so `instanceof` looks for a shared symbol.
const BRAND: symbol = /* @__PURE__ */ Symbol.for("cardshed.error");
Object.defineProperty(CardshedError.prototype, BRAND, { value: true });
Object.defineProperty(CardshedError, Symbol.hasInstance, {
  value(this: typeof CardshedError, value: unknown): boolean {
    if (this !== CardshedError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  },
});

/** Throws a {@link CardshedError}. Unlike `throw`, it can be used inside an expression. */
export function fail(code: ErrorCode, message: string, path?: string): never {
  throw new CardshedError(code, message, { path });
}

/** Throws an error about one field. `problem` finishes the sentence that starts with its path. */
export function failAt(code: ErrorCode, path: string, problem: string): never {
  return fail(code, `${path} ${problem}`, path);
}

/** The start of a caller's text, on one line, for a message. */
export function shorten(text: string, length = 40): string {
  return text.slice(0, length).replace(/\s/g, " ") + (text.length > length ? "…" : "");
}

/** Any value as a few words for a message. It never looks inside an object, which could throw. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object or list" : shorten(String(value));
}
