// The fields of a setup's match, and the short form in which a setup names only what differs from the defaults.
import type { GameTypes } from "../../core/api/types";
import type { Engine } from "../../core/engine";
import { isRecord, isSameJson } from "../../core/validation/json";
import type { OptionRange } from "../../core/validation/options";
import { aTarget } from "../../frontend/match";
import { readSettings } from "../../variants/choose";
import { shippedWith } from "../../variants/shipped";
import { TABLE_LIMITS } from "../limits";
import type { SetupInput } from "./types";

type Fields = Readonly<Record<string, unknown>>;

/** The English label of each field of a match. */
export const MATCH_LABELS: Readonly<Record<string, string>> = {
  target: "The target",
  deals: "The number of deals",
  count: "What a match counts",
  dealer: "The first dealer",
  nextDealer: "The next dealer",
};

/** The values that each field of a match takes, at a table with so many seats. */
export function matchOptions(players: number): Readonly<Record<string, OptionRange>> {
  return {
    target: { type: "number", schema: aTarget },
    deals: { type: "integer", min: 1, max: TABLE_LIMITS.deals },
    count: { type: "choice", values: ["points", "losses", "places"] },
    dealer: { type: "integer", min: 0, max: players - 1 },
    nextDealer: { type: "choice", values: ["clockwise", "loser"] },
  };
}

/** The fields that differ from their defaults. Of an object that has an object as its default, only such fields stay. */
function changes(values: Fields, defaults: Fields): Fields {
  const changed = Object.entries(values).filter(
    ([name, value]) => value !== undefined && !isSameJson(value, defaults[name]),
  );
  return Object.fromEntries(
    changed.map(([name, value]) => {
      const usual = defaults[name];
      return [name, isRecord(value) && isRecord(usual) ? changes(value, usual) : value];
    }),
  );
}

/** The short form of a valid setup, with its fields in a fixed order. A variant that does not ship is just `true`. */
export function shortForm<G extends GameTypes>(engine: Engine<G>, setup: SetupInput): Required<SetupInput> {
  const { players, rules = {}, variants = {}, match = {} } = setup;
  const shipped = shippedWith<G>(engine.id);
  const chosen = Object.entries(variants).filter(([, given]) => given !== false && given !== undefined);
  const settings = chosen
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, given]) => {
      if (!Object.hasOwn(shipped, name)) return [name, true];
      const read = (value: unknown): Fields =>
        readSettings(shipped[name]!, value, "invalid-options", `variants.${name}`);
      const changed = changes(read(given), read(true));
      return [name, Object.keys(changed).length > 0 ? changed : true];
    });
  const inOrder = Object.fromEntries(
    Object.keys(MATCH_LABELS).map((name) => [name, Reflect.get(match, name)]),
  );
  return {
    game: engine.id,
    players,
    rules: changes(engine.resolveRules(rules), engine.resolveRules({})),
    variants: Object.fromEntries(settings),
    match: changes(inOrder, { deals: 1, count: "points", dealer: players - 1, nextDealer: "clockwise" }),
  };
}
