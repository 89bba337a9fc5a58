import { rankIndex } from "../../cards/order";
import {
  type Card,
  type Palace,
  type PalaceMove,
  type PalacePlayer,
  type PalaceRules,
  type PalaceState,
  RANKS,
} from "../../index";
import { palaceEncoding } from "../../learn/palace/encoding";
import type { CompactPalace } from "../../learn/palace/game";
import { compactRules } from "../../learn/palace/rules";
import { effectsOf, runLength, wouldBurn } from "../../palace/fit";
import { seatAfter } from "../../palace/turn-order";
import { cardCount, countIn, playableIn, zoneOf } from "../../palace/zones";
import { best, type FairPolicy, type Trait } from "../policy";
import { TunedPolicy } from "./tuned-policy";
import { FOR_MORE_PLAYERS } from "./weights-for-more-players";
import { FOR_TWO_PLAYERS } from "./weights-for-two-players";

type Position = Palace["state"] | Palace["view"];

/** The worth of a wild card: more than that of any plain one. */
const WILD = 15;

/** Moves without progress after which a character drops its style, as most styles can keep a game going for ever. */
const PATIENCE = 12;

/** Moves without progress after which even plain play looks like a loop. */
const LOOP = 40;

/** What it is worth, in the tuned policy's ratings, to be rid of a card of another rank in the same play. */
const SHED = 2;

/**
 * What it is worth to lay a card face up beside another of its rank, since the two leave in one play. It is less than
 * the gap between a 6 and an ace, and wins about one game in a hundred more than ignoring pairs at a table of four.
 */
const PAIR = 7;

/** Adding up the weights for every choice would make `hunter` over ten times slower. */
const tunedPolicies = /* @__PURE__ */ new WeakMap<PalaceRules, readonly TunedPolicy[]>();

/** Whether a game has gone so long without progress that it looks like a loop. */
export function seemsToLoop({ movesSinceProgress }: Position): boolean {
  return movesSinceProgress > LOOP;
}

/** How much a card is worth keeping: its rank, unless it is wild. */
export function worthOf(card: Card, rules: PalaceRules): number {
  const { wild, burn } = effectsOf(card, rules);
  return wild ? WILD + Number(burn) : rankIndex(card);
}

/** Whether the rules make a card wild. */
export function isWild(card: Card, { rules }: Position): boolean {
  return worthOf(card, rules) >= WILD;
}

/** A trait that judges only plays. */
function onPlays(rate: (cards: readonly Card[], position: Position) => number): Trait<Palace> {
  return (position, move) => (move.type === "play" ? rate(move.cards, position) : 0);
}

function plainWorth(move: PalaceMove, rules: PalaceRules): number {
  switch (move.type) {
    case "arrange":
      return move.faceUp.reduce((sum, card) => sum + worthOf(card, rules), 0);
    case "play":
      return move.cards.length / 16 - worthOf(move.cards[0]!, rules);
    case "flip":
      return 0;
    case "flipStock":
      return -90;
    case "pickUp":
      return -100 - (move.card ? worthOf(move.card, rules) : 0);
  }
}

/**
 * The base of every character: best cards face up, then all copies of the lowest rank that fits, wild cards
 * last. Two players who always did just that could loop for ever, so once a game seems to loop it now and then plays another card.
 */
const lowestFirst: Trait<Palace> = (position, move, random) =>
  plainWorth(move, position.rules) + (seemsToLoop(position) && random() < 0.05 ? 40 : 0);

/** Plays all copies of its lowest card that fits. */
export const greedy: FairPolicy<Palace> = /* @__PURE__ */ best<Palace>(lowestFirst);

/** Plain play, with a style added for as long as the game is getting somewhere. */
export function styled(style: Trait<Palace>): Trait<Palace> {
  return (position, move, random) =>
    lowestFirst(position, move, random) +
    (position.movesSinceProgress <= PATIENCE ? style(position, move, random) : 0);
}

/** Plays the highest rank that is not wild. */
const highestFirst: Trait<Palace> = /* @__PURE__ */ onPlays(([card], position) =>
  isWild(card!, position) ? 0 : 2 * worthOf(card!, position.rules),
);

function nextPlayer(position: Position): Position["players"][number] {
  return position.players[seatAfter(position as PalaceState, position.turn)]!;
}

/** Plays high once there is a pile worth making someone take, unless the next hand is so large that it will answer. */
export const bullies: Trait<Palace> = (position, move, random) => {
  const worthIt = position.pile.length >= (position.stock.length > 0 ? 5 : 2);
  return worthIt && nextPlayer(position).hand.length <= 6 ? highestFirst(position, move, random) : 0;
};

/** Plays one card of a set, throws wild cards away, and wavers. */
export const blunders: Trait<Palace> = (position, move, random) =>
  26 * random() +
  (move.type === "play" ? (isWild(move.cards[0]!, position) ? 14 : 0) - 3 * move.cards.length : 0);

/** Keeps wild cards in hand, not face up, and spends wild and high cards one at a time. */
export const hoardsWilds: Trait<Palace> = (position, move) => {
  if (move.type === "arrange") return -20 * move.faceUp.filter((card) => isWild(card, position)).length;
  return move.type === "play" && worthOf(move.cards[0]!, position.rules) >= RANKS.indexOf("9")
    ? -move.cards.length / 8
    : 0;
};

/** Burns the pile whenever it can, and builds towards four of a kind. */
export const chasesBurns: Trait<Palace> = /* @__PURE__ */ onPlays((cards, { pile, rules }) => {
  const run = runLength(pile, cards[0]!, rules) + cards.length;
  const burns = wouldBurn(pile, cards, rules);
  return burns && pile.length > 0 ? 30 : 3 * (run - 1);
});

/** The tuned policy for a position's rules and the number of seats that are still in. */
export function tunedPolicyFor(position: Position): TunedPolicy {
  const { rules } = position;
  const policies =
    tunedPolicies.get(rules) ??
    [FOR_TWO_PLAYERS, FOR_MORE_PLAYERS].map((weights) => new TunedPolicy(weights, compactRules(rules)));
  tunedPolicies.set(rules, policies);
  return policies[Number(countIn(position as PalaceState) > 2)]!;
}

/**
 * Rates the plays of the seat on turn as the tuned policy does, and other moves as `greedy` does. The position is
 * loaded into `game`, which a caller that rates many can supply.
 */
export function tunedTrait(
  position: Position,
  game: CompactPalace = palaceEncoding.create(position.rules, position.players.length),
): Trait<Palace> {
  if (position.phase !== "play" || seemsToLoop(position)) return lowestFirst;
  // A view's hidden cards load as meaningless ranks, which the policy never reads.
  game.load(position as PalaceState);
  const policy = tunedPolicyFor(position);
  policy.study(game);
  return (_, move, random) => {
    if (move.type !== "play") return lowestFirst(position, move, random);
    const { cards } = move;
    const rank = rankIndex(cards.at(-1)!);
    // A variant's play of several ranks is rated by its last card, which ends up on top.
    const alike = rankIndex(cards[0]!) === rank ? cards.length : 1;
    return policy.rate(game, rank, alike) + SHED * (cards.length - alike);
  };
}

/** Whether a move leads a wild card on an empty pile, where any card fits, though the mover has a plain one. */
export function wastesWild(position: Position, move: PalaceMove): boolean {
  if (move.type !== "play" || position.pile.length > 0 || !isWild(move.cards[0]!, position)) return false;
  const { player } = move;
  const state = position as PalaceState;
  return playableIn(state.players[player]!, zoneOf(state, player)).some((card) => !isWild(card, position));
}

function pairsFaceUp(move: PalaceMove): number {
  return move.type === "arrange" ? move.faceUp.length - new Set(move.faceUp.map(([rank]) => rank)).size : 0;
}

/** Rates moves as the tuned policy does, but likes pairs face up, and puts plays that waste a wild card last. */
export function natural(position: Position): Trait<Palace> {
  const tuned = tunedTrait(position);
  return (_, move, random) =>
    tuned(position, move, random) + PAIR * pairsFaceUp(move) - (wastesWild(position, move) ? 40 : 0);
}

/** Plays as the tuned policy does, and high once the stock is gone and the next player is nearly out. */
export const hunts: FairPolicy<Palace> = (position, moves, random) => {
  const cardsLeft = cardCount(nextPlayer(position) as PalacePlayer);
  const attacks =
    position.stock.length === 0 && (cardsLeft === 1 || (cardsLeft === 2 && position.pile.length >= 2));
  return best(attacks ? styled(highestFirst) : natural(position))(position, moves, random);
};
