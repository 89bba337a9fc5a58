import { CardshedError, type MoveErrorCode } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes, Refusal } from "../api/types";

/** A {@link Refusal} as the rules give it. The game adds the `message`. */
export type UnwordedRefusal = Omit<Required<Refusal>, "message">;

/** A move that passed a check, or why it did not. */
export type UnwordedCheck<G extends GameTypes> =
  { readonly ok: true; readonly move: G["move"] } | UnwordedRefusal;

/** Refuses a move. */
export function refuse(code: MoveErrorCode, reason: Reason): UnwordedRefusal {
  return { ok: false, code, reason };
}

/** Throws a refusal. */
export function throwRefusal({ code, message, reason }: Refusal, prefix = ""): never {
  throw new CardshedError(code, prefix + message, { reason });
}
