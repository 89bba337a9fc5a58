// Where cards lie and who may see them, stated apart from the engine so that it can be checked against this.
import { type Card, type CommonState, RANKS, type Random, SUITS } from "../index";

/** The fields of any game's state that hold cards. */
interface Layout {
  rules: { decks: number; jokers?: number; withoutRanks?: string[] };
  players: {
    hand: Card[];
    faceUp?: (Card | null)[];
    faceDown?: (Card | null)[];
    known?: Card[];
    lateKings?: Card[];
    penalty?: number;
  }[];
  stock: Card[];
  pile?: Card[];
  burned?: Card[];
  piles?: Record<string, Card[]>;
  discarded?: Card[];
}

/** A whole number from 0 to `limit - 1`. */
export function roll(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** Up to `count` entries of a list, in random order. */
export function someOf<T>(list: readonly T[], count: number, random: Random): T[] {
  const rest = [...list];
  return Array.from(
    { length: Math.min(count, list.length) },
    () => rest.splice(roll(rest.length, random), 1)[0]!,
  );
}

/** The cards that one seat has, wherever they lie. */
export function cardsOfSeat(state: CommonState, seat: number): Card[] {
  const { hand, faceUp = [], faceDown = [] } = state.players[seat] as Layout["players"][number];
  return [...hand, ...faceUp, ...faceDown].filter((card) => card !== null);
}

/** How a state's cards differ from its pack, or `undefined` if they do not. */
export function packFault(state: CommonState): string | undefined {
  const {
    rules,
    players,
    stock,
    pile = [],
    burned = [],
    piles = {},
    discarded = [],
  } = state as unknown as Layout;
  const surplus = new Map<string, number>();
  for (const rank of RANKS.filter((each) => !rules.withoutRanks?.includes(each))) {
    for (const suit of SUITS) surplus.set(rank + suit, -rules.decks);
  }
  for (const joker of ["XR", "XB"].slice(0, rules.jokers ?? 0)) surplus.set(joker, -rules.decks);
  const held = players.map((_, seat) => cardsOfSeat(state, seat));
  for (const cards of [...held, stock, pile, burned, discarded, ...Object.values(piles)]) {
    for (const card of cards) surplus.set(card, (surplus.get(card) ?? 0) + 1);
  }
  const faults = [...surplus].filter(([, count]) => count !== 0);
  return (
    faults.map(([card, count]) => `${card} is ${count < 0 ? "missing" : "there too often"}`).join(", ") ||
    undefined
  );
}

/** The same game with everything that is hidden from `viewer` dealt differently. */
export function redeal<S extends CommonState>(state: S, viewer: number | null, random: Random): S {
  const copy: Layout = JSON.parse(JSON.stringify(state));
  const others = copy.players.filter((_, seat) => seat !== viewer);
  for (const player of others) {
    for (const card of player.known ?? []) player.hand.splice(player.hand.indexOf(card), 1);
    if (player.lateKings) Object.assign(player, { lateKings: [], penalty: roll(10, random) });
  }
  const rows = [
    copy.stock,
    ...others.map(({ hand }) => hand),
    ...copy.players.map(({ faceDown = [] }) => faceDown),
  ];
  const cards = someOf(
    rows.flat().filter((card) => card !== null),
    Infinity,
    random,
  );
  for (const row of rows) for (const [i, card] of row.entries()) if (card !== null) row[i] = cards.pop()!;
  for (const player of others)
    player.hand = someOf([...player.hand, ...(player.known ?? [])], Infinity, random);
  return copy as unknown as S;
}

/** The same game with the hidden cards that `isShown` does not name shuffled among their places. */
export function shuffleUnshown<S extends CommonState>(
  state: S,
  isShown: (card: Card) => boolean,
  random: Random,
): S {
  const copy: Layout = JSON.parse(JSON.stringify(state));
  const rows = [copy.stock, ...copy.players.flatMap(({ hand, faceDown = [] }) => [hand, faceDown])];
  const moves = (card: Card | null): card is Card => card !== null && !isShown(card);
  const cards = someOf(rows.flat().filter(moves), Infinity, random);
  for (const row of rows) for (const [i, card] of row.entries()) if (moves(card)) row[i] = cards.pop()!;
  for (const player of copy.players) player.lateKings &&= [];
  return copy as unknown as S;
}
