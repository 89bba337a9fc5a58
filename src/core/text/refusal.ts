import { CardshedError, type MoveErrorCode } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes, Refusal } from "../api/types";

/** A {@link Refusal} without its `message`, as the rules give it. */
export type BareRefusal = Omit<Refusal, "message">;

/** A move that passed a check, or why it did not. */
export type BareCheck<G extends GameTypes> = { readonly ok: true; readonly move: G["move"] } | BareRefusal;

/** Refuses a move. */
export function refuse(code: MoveErrorCode, reason: Reason): BareRefusal {
  return { ok: false, code, reason };
}

/** Throws a refusal. */
export function throwRefusal({ code, message, reason }: Refusal, prefix = ""): never {
  throw new CardshedError(code, prefix + message, { reason });
}
