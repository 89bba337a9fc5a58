import { type Card, type Palace, type PalaceMove, type PalaceRules, RANKS, type Rank } from "../../index";
import type { Trait } from "../policy";

type Table = Palace["state"] | Palace["view"];

/** The worth of a wild card: more than that of any plain one. */
const WILD = 15;

/** Moves without progress after which a character drops its style, as most styles can keep a game going for ever. */
const PATIENCE = 12;

/** Moves without progress after which even plain play looks like a loop. */
const RUT = 40;

const cache = /* @__PURE__ */ new WeakMap<PalaceRules, Int8Array>();

/** Whether a game has gone so long without progress that it looks like a loop. */
export function inRut({ movesSinceProgress }: Table): boolean {
  return movesSinceProgress > RUT;
}

/** How much a card is worth keeping: its rank, unless it is wild. */
function worthOf(card: Card, rules: PalaceRules): number {
  let worths = cache.get(rules);
  if (worths === undefined) {
    worths = new Int8Array(128);
    for (const [height, rank] of [...RANKS, "X" as const].entries()) {
      const effects = rules.specials[rank];
      worths[rank.charCodeAt(0)] = effects.includes("wild")
        ? WILD + Number(effects.includes("burn"))
        : height;
    }
    cache.set(rules, worths);
  }
  return worths[card.charCodeAt(0)]!;
}

function isWild(card: Card, { rules }: Table): boolean {
  return worthOf(card, rules) >= WILD;
}

/** A trait that judges only plays. */
function onPlays(rate: (cards: readonly Card[], table: Table) => number): Trait<Palace> {
  return (table, move) => (move.type === "play" ? rate(move.cards, table) : 0);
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
 * last. Two players who always did just that could loop for ever, so in a rut it now and then strays.
 */
export const lowestFirst: Trait<Palace> = (table, move, random) =>
  plainWorth(move, table.rules) + (inRut(table) && random() < 0.05 ? 40 : 0);

/** Plain play, coloured by a style for as long as the game is getting somewhere. */
export function styled(style: Trait<Palace>): Trait<Palace> {
  return (table, move, random) =>
    lowestFirst(table, move, random) +
    (table.movesSinceProgress <= PATIENCE ? style(table, move, random) : 0);
}

/** Plays the highest rank that is not wild. */
const highestFirst: Trait<Palace> = /* @__PURE__ */ onPlays(([card], table) =>
  isWild(card!, table) ? 0 : 2 * worthOf(card!, table.rules),
);

/** Plays high as soon as there is a pile worth making someone take. */
export const bullies: Trait<Palace> = (table, move, random) =>
  table.pile.length >= 2 ? highestFirst(table, move, random) : 0;

/** Plays one card of a set, throws wild cards away, and wavers. */
export const blunders: Trait<Palace> = (table, move, random) =>
  8 * random() +
  (move.type === "play" ? (isWild(move.cards[0]!, table) ? 14 : 0) - 3 * move.cards.length : 0);

/** Keeps wild cards in hand, not face up, and spends wild and high cards one at a time. */
export const hoardsWilds: Trait<Palace> = (table, move) => {
  if (move.type === "arrange") return -20 * move.faceUp.filter((card) => isWild(card, table)).length;
  return move.type === "play" && worthOf(move.cards[0]!, table.rules) >= RANKS.indexOf("9")
    ? -move.cards.length / 8
    : 0;
};

/** Burns the pile whenever it can, and builds towards four of a kind. */
export const chasesBurns: Trait<Palace> = /* @__PURE__ */ onPlays((cards, { pile, rules }) => {
  const rank = cards[0]![0] as Rank;
  let run = cards.length;
  while (pile.at(cards.length - run - 1)?.[0] === rank) run++;
  const burns = rules.specials[rank].includes("burn") || (rules.fourBurns && run >= 4);
  return burns && pile.length > 0 ? 30 : 3 * (run - 1);
});

/** Plays high once the stock is gone and the next player is down to a few cards. */
export const huntsLeader: Trait<Palace> = (table, move, random) => {
  const { players, direction, out } = table;
  let next = move.player;
  do next = (next + direction + players.length) % players.length;
  while (out.includes(next));
  const nearlyOut = table.stock.length === 0 && players[next]!.hand.length <= 2;
  return nearlyOut ? highestFirst(table, move, random) : 0;
};
