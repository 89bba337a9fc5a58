import { describePresets, gameById, mergeRules } from "cardshed";
import { checkSetup, type Setup } from "cardshed/table";
import * as v from "valibot";
import { GAME_IDS } from "./games";

/** The most players that the forms offer. A link may ask for more. */
export const MOST_SEATS = 6;

const finite = v.pipe(v.number(), v.finite());
const fields = v.record(v.string(), v.unknown());

/** The shape of a {@link Draft}. The library judges the values. */
export const DraftSchema = v.object({
  game: v.picklist(GAME_IDS),
  players: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(12)),
  length: v.union([v.strictObject({ deals: finite }), v.strictObject({ target: finite })]),
  count: v.optional(v.picklist(["points", "losses", "places"])),
  nextDealer: v.optional(v.picklist(["clockwise", "loser"])),
  preset: v.nullish(v.string()),
  /** The options that were changed by hand. They stay, whichever preset lies under them. */
  house: v.optional(fields),
  variants: v.optional(fields),
});

/** A setup as a form holds it. It may have faults, which the form then shows. */
export type Draft = v.InferOutput<typeof DraftSchema>;

/** The shape of a {@link Change}. */
export const ChangeSchema = v.object({
  ...v.partial(v.omit(DraftSchema, ["game"])).entries,
  /** Removes the changed options and the variants. */
  clear: v.optional(v.boolean()),
  /** The entry that was ticked or unticked, if the edit is to a list. */
  ticked: v.optional(v.string()),
});

/** One edit of a draft. It names only what was touched, so that two people's edits do not erase each other. */
export type Change = v.InferOutput<typeof ChangeSchema>;

/** An edit's fields, in which a list keeps every entry of the draft's own list but the one that was `ticked`. */
function withTick<T>(edit: T, current: unknown, ticked: string | undefined): T {
  if (ticked === undefined || Object(edit) !== edit || Object(current) !== current) return edit;
  if (Array.isArray(edit))
    return [current]
      .flat()
      .filter((one) => one !== ticked)
      .concat(edit.includes(ticked) ? ticked : []) as T;
  const fields = Object.entries(edit as object).map(([name, value]) => [
    name,
    withTick(value, Object(current)[name], ticked),
  ]);
  return Object.fromEntries(fields);
}

/** The draft after an edit. A variant's settings are merged one by one, and `false` switches it off. */
export function applyChange(draft: Draft, { clear, ticked, ...edit }: Change): Draft {
  const { house, variants = {}, ...rest } = withTick(edit, draft, ticked);
  const before = clear ? { ...draft, house: {}, variants: {} } : draft;
  const merged = Object.entries(variants).map(([name, given]) => [
    name,
    given && { ...Object(before.variants?.[name]), ...Object(given) },
  ]);
  return {
    ...Object.assign({}, before, rest),
    house: mergeRules<Record<string, unknown>>(before.house, house),
    variants: { ...before.variants, ...Object.fromEntries(merged) },
  };
}

/** The setup that a draft adds up to, which has yet to be checked. */
export function setupOf({ game, players, length, count, nextDealer, ...draft }: Draft): Setup {
  const preset = describePresets(gameById(game)).find(({ name }) => name === draft.preset);
  const rules = mergeRules<object>(preset?.rules, draft.house);
  return {
    game,
    players,
    rules,
    variants: draft.variants ?? {},
    match: { ...length, count, nextDealer },
  } as Setup;
}

/** A checked setup as a draft. */
export function draftOf({ game, players, rules, variants, match }: Setup): Draft {
  const { target, deals = 1, count, nextDealer } = match;
  const length = target === undefined ? { deals } : { target };
  return { game, players, length, count, nextDealer, house: { ...rules }, variants: { ...variants } };
}

/** Why a setup cannot be dealt, or `null`. */
export function problemWith(setup: Setup): string | null {
  const check = checkSetup(setup);
  return check.ok ? null : check.issues.map(({ message }) => message).join(". ");
}
