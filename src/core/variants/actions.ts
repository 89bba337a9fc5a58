import { freeze } from "immer";
import { fail, show } from "../../errors";
import type { CommonState, GameTypes, Json } from "../api/types";
import type { Actions, Variant } from "../api/variant";
import type { Engine, PerformContext } from "../engine";
import { checkSeat, isIndex } from "../seats";
import type { WorkingCopy } from "../state/working-copy";
import { copyJson, MAX_DATA_DEPTH } from "../validation/json";
import { watched } from "./hook-state";

/** A frozen copy of what a variant wants stored or told. */
export function variantJson(value: unknown, field: string): Json {
  return freeze(copyJson(value, "invalid-options", field, MAX_DATA_DEPTH), true);
}

/** A variant's data in a state or view. */
export function dataOf({ variantData }: Pick<CommonState, "variantData">, name: string): Json {
  return Object.hasOwn(variantData, name) ? variantData[name]! : null;
}

/** Joins the `afterMove` hooks of some variants, giving each its actions. */
export function joinAfterMove<G extends GameTypes>(
  engine: Engine<G>,
  variants: readonly Variant<G>[],
): NonNullable<PerformContext<G>["afterMove"]> {
  return (state, move, own, context) => {
    const seatOf = (seat: unknown, action: string): number =>
      checkSeat(seat, state.players.length, `The seat for ${action}`);
    const shown = watched(engine, state, move.player, () => {
      context.revealed = true;
    });
    const made = variantJson(move, "move") as G["move"];
    const played = freeze([...own.played]);
    let next: number | undefined;

    for (const variant of variants) {
      const { name } = variant;
      let running = true;
      const functions = {
        ...own.actions,
        setData(data: unknown): void {
          const all = { ...state.variantData, [name]: variantJson(data, `The data of ${name}`) };
          (state as WorkingCopy<CommonState>).variantData = freeze(all);
        },
        draw(seat: unknown, count: unknown): void {
          if (!isIndex(count, Infinity)) {
            fail(
              "invalid-options",
              `The count for draw must be a whole number, 0 or more, not ${show(count)}`,
            );
          }
          own.draw(seatOf(seat, "draw"), count);
        },
        seatAfter: (seat: unknown): number => own.seatAfter(seatOf(seat, "seatAfter")),
        setTurn(seat: unknown): void {
          next = seatOf(seat, "setTurn");
        },
        emit(detail: unknown): void {
          const copy = variantJson(detail, `The event of ${name}`);
          context.events?.push({ type: "variant", name, detail: copy });
        },
      };
      const actions: Record<string, unknown> = {
        played,
        get data(): Json {
          return dataOf(state, name);
        },
      };
      for (const [key, action] of Object.entries<(...args: unknown[]) => unknown>(functions)) {
        actions[key] = (...args: unknown[]): unknown =>
          running
            ? action(...args)
            : fail("invalid-state", `${name} called ${key} after its afterMove had returned`);
      }
      try {
        variant.afterMove?.(shown, made, actions as unknown as Actions<G>);
      } finally {
        running = false;
      }
    }
    return next;
  };
}
