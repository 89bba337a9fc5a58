import { type Card, checkCards, type Rank } from "../cards/card";
import { ALL_RANKS, rankIndex, sortCards } from "../cards/order";
import { fitsUnderHooks } from "../core/variants/combined";
import { dataOf } from "../core/variants/data";
import type { Hooks } from "../core/variants/hooks";
import { fail, show } from "../errors";
import { EFFECTS, type PalaceEffect, type PalaceRules } from "./options";
import type { Palace, PalacePlacement, PalaceState } from "./types";

/** A set of ranks, with a bit for each. */
type RankSet = number;

/** The set of all ranks. */
export const ANY_RANK: RankSet = 0x3fff;

/** The rules about ranks, in a form that is quick to look up. */
interface RankLookup {
  /** The effects of each rank. */
  readonly effects: readonly Readonly<Record<PalaceEffect, boolean>>[];
  /** The ranks that fit on each rank. */
  readonly fitting: readonly RankSet[];
}

/** Every move asks about ranks many times, and reading `specials` each time makes a move a quarter slower. */
const lookups = /* @__PURE__ */ new WeakMap<PalaceRules, RankLookup>();

/** Whether a rank goes on the rank to beat, by the options alone. */
export function goesOn(played: Rank, toBeat: Rank, { specials, blockedByLower }: PalaceRules): boolean {
  const lower = specials[toBeat].includes("lower");
  if (specials[toBeat].includes("reset")) return true;
  if (lower && blockedByLower.includes(played)) return false;
  if (specials[played].includes("wild")) return true;
  return lower ? rankIndex(played) <= rankIndex(toBeat) : rankIndex(played) >= rankIndex(toBeat);
}

function lookupOf(rules: PalaceRules): RankLookup {
  const known = lookups.get(rules);
  if (known) return known;
  const lookup = {
    effects: ALL_RANKS.map((rank) => {
      const flags = EFFECTS.map((effect) => [effect, rules.specials[rank].includes(effect)]);
      return Object.fromEntries(flags) as Record<PalaceEffect, boolean>;
    }),
    fitting: ALL_RANKS.map((toBeat) =>
      ALL_RANKS.reduce((set, rank) => (goesOn(rank, toBeat, rules) ? set | rankBit(rank) : set), 0),
    ),
  };
  lookups.set(rules, lookup);
  return lookup;
}

/** The set of just this card's rank. */
export function rankBit(card: Card | Rank): RankSet {
  return 1 << rankIndex(card);
}

/** Which effects a card has under a state's rules. */
export function effectsOf(card: Card | Rank, rules: PalaceRules): Readonly<Record<PalaceEffect, boolean>> {
  return lookupOf(rules).effects[rankIndex(card)]!;
}

/** The topmost card of a pile that is not transparent. */
export function cardToBeat(pile: readonly Card[], { specials }: PalaceRules): Card | null {
  // Not from the lookup, because `palace.cardToBeat` passes on a caller's rules, which may change between calls.
  for (let i = pile.length - 1; i >= 0; i--) {
    if (!specials[pile[i]![0] as Rank].includes("transparent")) return pile[i]!;
  }
  return null;
}

/** The ranks that fit on a card to beat, by the options alone. */
export function ranksOn(toBeat: Card | null, rules: PalaceRules): RankSet {
  return toBeat === null ? ANY_RANK : lookupOf(rules).fitting[rankIndex(toBeat)]!;
}

/** The pile as every rule sees it, after the variants' `treatAs` hooks. */
export function treatedPile(state: PalaceState, { treatAs }: Hooks<Palace>): readonly Card[] {
  return treatAs.reduce(
    (pile, variant) => variant.treatAs(Object.freeze(pile), dataOf(state, variant)),
    state.pile,
  );
}

/** The pile as the rules on what fits see it, after the variants' `countsAs` hooks too. */
export function countedPile(state: PalaceState, hooks: Hooks<Palace>): readonly Card[] {
  return hooks.countsAs.reduce(
    (pile, variant) => variant.countsAs(Object.freeze(pile), dataOf(state, variant)),
    treatedPile(state, hooks),
  );
}

/** The card to beat under the variants. */
export function toBeatIn(
  state: PalaceState,
  hooks: Hooks<Palace>,
  pile: readonly Card[] = countedPile(state, hooks),
): Card | null {
  return hooks.toBeat.reduce(
    (usual, variant) => variant.toBeat([...pile], usual, dataOf(state, variant)),
    cardToBeat(pile, state.rules),
  );
}

/** What a `fits` hook is asked about some cards. */
export function placementOf(
  cards: readonly Card[],
  state: PalaceState,
  hooks: Hooks<Palace>,
  pile: readonly Card[] = countedPile(state, hooks),
): PalacePlacement {
  return {
    cards: sortCards(cards),
    pile: [...pile],
    rules: state.rules,
    toBeat: toBeatIn(state, hooks, pile),
  };
}

/** Whether cards of one rank fit on the pile, under the options and the variants. */
export function fitsOn(
  cards: readonly Card[],
  state: PalaceState,
  hooks: Hooks<Palace>,
  pile: readonly Card[] = countedPile(state, hooks),
): boolean {
  const usual = (ranksOn(toBeatIn(state, hooks, pile), state.rules) & rankBit(cards[0]!)) !== 0;
  if (hooks.fits.length === 0 || pile.length === 0) return usual;
  return fitsUnderHooks(placementOf(cards, state, hooks, pile), usual, state, hooks);
}

/** Answers a variant that asks whether some cards fit. */
export function fitsAsked(
  state: PalaceState,
  asked: Readonly<Record<string, unknown>>,
  hooks: Hooks<Palace>,
): boolean {
  const { cards, pile } = asked;
  if (!Array.isArray(cards) || cards.length === 0)
    fail("invalid-options", `The cards for fits must be a list of one or more, not ${show(cards)}`);
  return fitsOn(
    checkCards(cards, "cards"),
    state,
    hooks,
    pile === undefined ? pile : checkCards(pile, "pile"),
  );
}

/** How many cards of this card's rank lie on top of the pile, as the rule on burning counts them. */
export function runLength(pile: readonly Card[], card: Card, rules: PalaceRules): number {
  const seesThrough = rules.burnThroughTransparent && !effectsOf(card, rules).transparent;
  let length = 0;
  for (let i = pile.length - 1; i >= 0; i--) {
    if (rankIndex(pile[i]!) === rankIndex(card)) length++;
    else if (!(seesThrough && effectsOf(pile[i]!, rules).transparent)) break;
  }
  return length;
}

/** Whether this many cards of one rank burn the pile. */
export function runBurns(length: number, rules: PalaceRules): boolean {
  return rules.fourBurns && length >= rules.burnCount;
}

/** Whether playing these cards, which are of one rank, would burn the pile. */
export function wouldBurn(pile: readonly Card[], cards: readonly Card[], rules: PalaceRules): boolean {
  const card = cards[0]!;
  return effectsOf(card, rules).burn || runBurns(runLength(pile, card, rules) + cards.length, rules);
}
