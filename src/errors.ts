/** Why a move was refused. Where several apply, the one listed first is given. */
export type MoveErrorCode =
  | "malformed-move"
  | "game-over"
  | "wrong-phase"
  | "not-your-turn"
  | "not-available"
  | "mixed-ranks"
  | "does-not-fit"
  | "must-play"
  | "forbidden";

/** The code of a {@link CardshedError}. The set of codes never changes. */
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
  /** The kind of fault, stable across releases. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.name = "CardshedError";
    this.code = code;
  }
}

// ESM and CommonJS each load their own copy of the class, so `instanceof` goes by a shared brand.
const BRAND: symbol = /* @__PURE__ */ Symbol.for("cardshed.error");
Object.defineProperty(CardshedError.prototype, BRAND, { value: true });
Object.defineProperty(CardshedError, Symbol.hasInstance, {
  value(this: typeof CardshedError, value: unknown): boolean {
    if (this !== CardshedError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  },
});

/** Throws a {@link CardshedError}; a function, so that it can stand in an expression. */
export function fail(code: ErrorCode, message: string): never {
  throw new CardshedError(code, message);
}

/** Any value as a few words for a message. It never looks inside an object, which could throw. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object or list" : String(value);
}
