import type { Card, Rank } from "../cards/card";
import { ALL_RANKS, rankIndex, sortCards } from "../cards/order";
import type { FitContext } from "../core/engine";
import { EFFECTS, type PalaceEffect, type PalaceRules } from "./options";
import type { Palace, PalaceState } from "./types";

/** A set of ranks, with a bit for each. */
type RankSet = number;

/** The set of all ranks. */
export const ANY_RANK: RankSet = 0x3fff;

/** The rules about ranks, in a form that is quick to look up. */
interface RankLookup {
  /** By rank: its effects. */
  readonly effects: readonly Readonly<Record<PalaceEffect, boolean>>[];
  /** By the rank to beat: what fits on it. */
  readonly fitting: readonly RankSet[];
}

const cache = /* @__PURE__ */ new WeakMap<PalaceRules, RankLookup>();
let lastRules: PalaceRules | undefined;
let lastLookup: RankLookup | undefined;

/** Whether a rank goes on the rank to beat, variants aside. */
export function goesOn(played: Rank, toBeat: Rank, { specials, blockedByLower }: PalaceRules): boolean {
  const lower = specials[toBeat].includes("lower");
  if (specials[toBeat].includes("reset")) return true;
  if (lower && blockedByLower.includes(played)) return false;
  if (specials[played].includes("wild")) return true;
  return lower ? rankIndex(played) <= rankIndex(toBeat) : rankIndex(played) >= rankIndex(toBeat);
}

function buildLookup(rules: PalaceRules): RankLookup {
  const lookup = {
    effects: ALL_RANKS.map((rank) => {
      const flags = EFFECTS.map((effect) => [effect, rules.specials[rank].includes(effect)]);
      return Object.fromEntries(flags) as Record<PalaceEffect, boolean>;
    }),
    fitting: ALL_RANKS.map((toBeat) =>
      ALL_RANKS.reduce((set, rank) => (goesOn(rank, toBeat, rules) ? set | rankBit(rank) : set), 0),
    ),
  };
  cache.set(rules, lookup);
  return lookup;
}

/** The last lookup is kept at hand, since each move needs it several times and a `WeakMap` is slower. */
function lookupOf(rules: PalaceRules): RankLookup {
  if (rules !== lastRules) {
    lastLookup = cache.get(rules) ?? buildLookup(rules);
    lastRules = rules;
  }
  return lastLookup!;
}

/** The set of just this card's rank. */
export function rankBit(card: Card | Rank): RankSet {
  return 1 << rankIndex(card);
}

/** Which effects a card has. */
export function effectsOf(card: Card | Rank, rules: PalaceRules): Readonly<Record<PalaceEffect, boolean>> {
  return lookupOf(rules).effects[rankIndex(card)]!;
}

/** The highest-lying card that is not transparent. */
export function cardToBeat(pile: readonly Card[], rules: PalaceRules): Card | null {
  for (let i = pile.length - 1; i >= 0; i--) if (!effectsOf(pile[i]!, rules).transparent) return pile[i]!;
  return null;
}

/** The ranks that fit on a pile, variants aside. */
export function usualRanks(pile: readonly Card[], rules: PalaceRules): RankSet {
  const toBeat = cardToBeat(pile, rules);
  return toBeat === null ? ANY_RANK : lookupOf(rules).fitting[rankIndex(toBeat)]!;
}

/** The pile as the rules on what fits see it. */
export function countedPile(
  { pile, variantData }: PalaceState,
  { hooks }: FitContext<Palace>,
): readonly Card[] {
  return hooks.countsAs ? hooks.countsAs(pile, variantData) : pile;
}

/** Whether cards of one rank fit on the pile. `onRefusal` hears of the variants that say no. */
export function fitsOn(
  cards: readonly Card[],
  state: PalaceState,
  context: FitContext<Palace>,
  onRefusal?: (variant: string) => void,
): boolean {
  const { rules, hooks } = context;
  const pile = countedPile(state, context);
  const usual = (usualRanks(pile, rules) & rankBit(cards[0]!)) !== 0;
  if (hooks.fits === undefined || pile.length === 0) return usual;
  const placement = { cards: cards.length > 1 ? sortCards(cards) : [...cards], pile: [...pile], rules };
  return hooks.fits(placement, usual, state.variantData, onRefusal);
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

/** Whether a run of this length burns the pile. */
export function runBurns(length: number, rules: Required<PalaceRules>): boolean {
  return rules.fourBurns && length >= rules.burnCount;
}

/** Whether playing these cards, which are of one rank, would burn the pile. */
export function wouldBurn(
  pile: readonly Card[],
  cards: readonly Card[],
  rules: Required<PalaceRules>,
): boolean {
  const card = cards[0]!;
  return effectsOf(card, rules).burn || runBurns(runLength(pile, card, rules) + cards.length, rules);
}
