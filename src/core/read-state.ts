import { freeze } from "immer";
import { fail, failAt, shorten, show } from "../errors";
import type { GameTypes, Viewpoint } from "./api/types";
import type { Engine } from "./engine";
import { isIndex } from "./seats";
import { checkConsistency } from "./state/consistency";
import { isHookArgument } from "./state/hook-argument";
import { isTrusted, trust } from "./state/trusted";
import { fillView, isView, unseenIn, viewOf } from "./state/views";
import { checkFormat, copyJson, isRecord, isSameJson, readSafely } from "./validation/json";
import { requireThat } from "./validation/state-schema";
import type { Hooks } from "./variants/hooks";

/** Turns what a caller passes into a frozen, checked state or view of one game. */
export interface StateReader<G extends GameTypes> {
  readonly state: (input: unknown) => G["state"];
  /** A view is typed as a state, since the rules take both and read only what a view holds. */
  readonly view: (input: unknown) => G["state"] & Viewpoint;
  readonly either: (input: unknown) => G["state"];
}

/** The `game` field of whatever was passed as a state. */
export function gameOf(input: unknown): unknown {
  return readSafely("invalid-state", "state", () =>
    isRecord(input) ? input.game : fail("invalid-state", `Expected a game's state, not ${show(input)}`),
  );
}

/** Checks the shape of a state or view, and corrects the ending that releases before 2.0.0 gave a resignation. */
function checkShape<G extends GameTypes>(
  engine: Engine<G>,
  kind: "state" | "view",
  json: unknown,
): G["state"] {
  const state = engine.shapes[kind](json, "invalid-state", "state");
  const isOld = state.ending === "out" && state.resigned !== undefined && engine.endedByResignation(state);
  return isOld ? { ...state, ending: "resigned" } : state;
}

function checkView<G extends GameTypes>(
  engine: Engine<G>,
  json: Readonly<Record<string, unknown>>,
): G["view"] {
  const { viewer, hand, ...rest } = json;
  const shaped = checkShape(engine, "view", rest);
  const seated = viewer === null || isIndex(viewer, shaped.players.length);
  requireThat(seated, "viewer", "be a seat, or null for a spectator");
  const given = { ...shaped, viewer, hand } as G["state"] & Viewpoint;
  // A view is consistent if it is the view of some consistent state.
  const state = fillView(engine, given, unseenIn(engine, given));
  checkConsistency(engine, engine.shapes.state(state, "invalid-state", "state"));
  const view = viewOf(engine, freeze(state, true), given.viewer);
  for (const field of ["stock", "players", "hand"] as const) {
    const same = JSON.stringify(view[field]) === JSON.stringify(given[field]);
    requireThat(same, field, "show what its viewer sees, and no more");
  }
  return view;
}

function check<G extends GameTypes>(engine: Engine<G>, input: unknown): G["state"] {
  const json = copyJson(input, "invalid-state", "state") as Readonly<Record<string, unknown>>;
  checkFormat(json, "state");
  if ("viewer" in json) return checkView(engine, json) as G["state"];
  const state = checkShape(engine, "state", json);
  checkConsistency(engine, state);
  return state;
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
  for (const { name, data, isData } of variants) {
    const stored = Object.hasOwn(state.variantData, name) ? state.variantData[name] : undefined;
    const isWhole = isData ? isData(data ? stored : (stored ?? null), table) : !data || stored !== undefined;
    requireThat(isWhole, `variantData.${shorten(name)}`, "hold that variant's data");
  }
}

/** The {@link StateReader} of a game with these variants. A trusted state passes without being copied. */
export function createStateReader<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): StateReader<G> {
  const admit = (input: unknown, fromHook = false): G["state"] => {
    const given = input as G["state"];
    // A state that this very game made or checked holds the game's own list of names.
    if (isTrusted(given) && given.variants === hooks.names) return given;
    const game = gameOf(input);
    if (game !== engine.id)
      failAt("invalid-state", "state.game", `must be "${engine.id}", not ${show(game)}`);
    if (fromHook && readSafely("invalid-state", "state", () => isHookArgument(given))) return given;
    const state = isTrusted(given) ? given : freeze(check(engine, input), true);
    checkVariants(state, hooks);
    return state === given ? given : trust(Object.assign({}, state, { variants: hooks.names }));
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
