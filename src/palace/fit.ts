import type { Card, Rank } from "../cards/card";
import { ALL_RANKS, rankIndex, sortCards } from "../cards/order";
import { aRank } from "../cards/text";
import type { LegalityContext } from "../core/engine";
import { EFFECTS, type PalaceEffect, type PalaceRules } from "./options";
import type { Palace } from "./types";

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

function goesOn(played: Rank, toBeat: Rank, { specials, blockedByLower }: PalaceRules): boolean {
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

/** Every move asks several times, nearly always about the same rules as last time. */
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
export function effectsOf(card: Card, rules: PalaceRules): Readonly<Record<PalaceEffect, boolean>> {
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

/** Whether cards of one rank fit on a pile. */
export function fitsOn(
  cards: readonly Card[],
  pile: readonly Card[],
  context: Pick<LegalityContext<Palace>, "rules" | "fits">,
): boolean {
  const { rules, fits } = context;
  const usual = (usualRanks(pile, rules) & rankBit(cards[0]!)) !== 0;
  return fits && pile.length > 0 ? fits({ cards: sortCards(cards), pile: [...pile], rules }, usual) : usual;
}

/** Tells a player why cards do not fit. */
export function whyNoFit(cards: readonly Card[], pile: readonly Card[], rules: PalaceRules): string {
  const toBeat = cardToBeat(pile, rules);
  const fault = `${cards.join(" ")} ${cards.length > 1 ? "do" : "does"} not fit on ${toBeat ?? pile.at(-1)}`;
  if (toBeat === null || usualRanks(pile, rules) & rankBit(cards[0]!))
    return `${fault} under this table's variants`;
  if (!effectsOf(toBeat, rules).lower) return `${fault}: play ${aRank(toBeat)} or higher`;
  const blocked = rules.blockedByLower.map(aRank).join(" or ");
  return `${fault}: play ${aRank(toBeat)} or lower${blocked && `, and not ${blocked}`}`;
}
