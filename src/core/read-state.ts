import { fail, failAt, shorten, show } from "../errors";
import type { GameTypes, Viewpoint } from "./api/types";
import type { Engine } from "./engine";
import { isIndex } from "./seats";
import { checkConsistency } from "./state/consistency";
import { isHookArgument } from "./state/hook-argument";
import { isSealed, sealDeeply } from "./state/sealed";
import { fillView, isView, unseenIn, viewOf } from "./state/views";
import { checkFormat, copyJson, isRecord, isSameJson, reading } from "./validation/json";
import { requireThat } from "./validation/state-schema";
import { askWhether } from "./variants/call-hook";
import type { Hooks } from "./variants/compose";
import { dataOf } from "./variants/data";

/** Turns what a caller passes into a frozen, checked state or view of one game. */
export interface StateReader<G extends GameTypes> {
  readonly state: (input: unknown) => G["state"];
  /** A view is typed as a state, since the rules take both and read only what a view holds. */
  readonly view: (input: unknown) => G["state"] & Viewpoint;
  readonly either: (input: unknown) => G["state"];
}

/** The `game` field of whatever was passed as a state. */
export function gameOf(input: unknown): unknown {
  return reading("invalid-state", "state", () =>
    isRecord(input) ? input.game : fail("invalid-state", `Expected a game's state, not ${show(input)}`),
  );
}

function checkView<G extends GameTypes>(
  engine: Engine<G>,
  json: Readonly<Record<string, unknown>>,
): G["view"] {
  const { viewer, hand, ...rest } = json;
  const shaped = engine.shapes.view(rest, "invalid-state", "state");
  const seated = viewer === null || isIndex(viewer, shaped.players.length);
  requireThat(seated, "viewer", "be a seat, or null for a spectator");
  const given = { ...shaped, viewer, hand } as G["state"] & Viewpoint;
  // A view is consistent if it is the view of some consistent state.
  const state = fillView(engine, given, unseenIn(engine, given));
  checkConsistency(engine, engine.shapes.state(state, "invalid-state", "state"));
  const view = viewOf(engine, sealDeeply(state), given.viewer);
  for (const field of ["stock", "players", "hand"] as const) {
    const same = JSON.stringify(view[field]) === JSON.stringify(given[field]);
    requireThat(same, field, "show what its viewer sees, and no more");
  }
  return view;
}

function check<G extends GameTypes>(engine: Engine<G>, input: unknown): object {
  const json = copyJson(input, "invalid-state", "state") as Readonly<Record<string, unknown>>;
  checkFormat(json, "state");
  if ("viewer" in json) return checkView(engine, json);
  const state = engine.shapes.state(json, "invalid-state", "state");
  checkConsistency(engine, state);
  return sealDeeply(state);
}

function checkVariants<G extends GameTypes>(
  state: G["state"],
  { names, settings, variants }: Hooks<G>,
): void {
  if (JSON.stringify(state.variants) !== JSON.stringify(names)) {
    const [made, has] = [state.variants, names].map(
      (list) => shorten(list.slice(0, 9).map(show).join(", "), 80) || "none",
    );
    fail(
      "variant-mismatch",
      `The state's variants are ${made}, but this game's are ${has}: use withVariants`,
    );
  }
  if (!isSameJson(state.variantSettings ?? {}, settings ?? {})) {
    const [made, has] = [state.variantSettings, settings].map((all) =>
      shorten(JSON.stringify(all ?? {}), 200),
    );
    fail("variant-mismatch", `The state's variant settings are ${made}, but this game's are ${has}`);
  }
  const table = { players: state.players.length, rules: state.rules };
  for (const variant of variants) {
    const { name, data, isData } = variant;
    const isWhole =
      (!data || Object.hasOwn(state.variantData, name)) &&
      (!isData || askWhether(variant, "isData", dataOf(state.variantData, name), table));
    requireThat(isWhole, `variantData.${shorten(name)}`, "hold that variant's data");
  }
}

/** The {@link StateReader} of a game with these variants. A sealed state passes without being copied. */
export function createStateReader<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): StateReader<G> {
  // All the states of one deal share their list of variants, so it is checked once.
  let checkedVariants = hooks.names;
  const isChecked = (input: unknown): input is G["state"] =>
    isSealed(input) && (input as G["state"]).variants === checkedVariants;

  const admit = (input: unknown, fromHook = false): G["state"] => {
    if (isChecked(input)) return input;
    const game = gameOf(input);
    if (game !== engine.id)
      failAt("invalid-state", "state.game", `must be "${engine.id}", not ${show(game)}`);
    if (fromHook && reading("invalid-state", "state", () => isHookArgument(input as object)))
      return input as G["state"];
    const state = (isSealed(input) ? input : check(engine, input)) as G["state"];
    checkVariants(state, hooks);
    checkedVariants = state.variants;
    return state;
  };
  return {
    state(input) {
      const state = admit(input);
      return isView(state)
        ? fail("invalid-state", "This is a view (it has a viewer), but a state is needed")
        : state;
    },
    view(input) {
      const state = admit(input);
      return isView(state)
        ? state
        : fail("invalid-state", "This is a state, but a view is needed: use viewFor");
    },
    either: (input) => admit(input, true),
  };
}
