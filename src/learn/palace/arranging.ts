import { type Bits, has, lowest } from "../bits";
import type { ActionList } from "../compact";
import { binomial, subsetAt } from "./actions";
import { ARRANGE, FACE_UP, handOf, KNOWN, RANK_COUNT, RANKS, SIZE } from "./numbers";
import type { PalacePosition } from "./position";

/** The positions, among the arranging seat's cards sorted by rank, of those that repeat the rank before them. */
function repeats({ cells }: PalacePosition, hand: number): Bits {
  let bits = 0;
  for (let rank = 0, position = 0; rank < RANK_COUNT; rank++) {
    const count = cells[hand + rank]! + cells[hand + FACE_UP + rank]!;
    if (count > 1) bits |= ((1 << count) - 2) << position;
    position += count;
  }
  return bits;
}

/** Whether a subset takes the first cards of each rank, which is how each arrangement gets just one action. */
function takesFirstOfEach(subset: Bits, repeated: Bits): boolean {
  return (subset & repeated & ~(subset << 1)) === 0;
}

function cardCount({ cells }: PalacePosition, hand: number): number {
  return cells[hand + SIZE]! + cells[hand + FACE_UP + SIZE]!;
}

/** The next larger set of the same size. */
function nextSubset(subset: Bits): Bits {
  const carried = subset + (subset & -subset);
  return carried | ((subset ^ carried) >> (2 + lowest(subset)));
}

/** Writes the arrangements of the first seat that has yet to arrange, and gives their count. */
export function arrangements(game: PalacePosition, out: ActionList): number {
  const hand = handOf(game.seat());
  const repeated = repeats(game, hand);
  const end = 1 << cardCount(game, hand);
  let count = 0;
  for (
    let subset = (1 << game.rules.options.tableSize) - 1, i = 0;
    subset < end;
    subset = nextSubset(subset), i++
  ) {
    if (takesFirstOfEach(subset, repeated)) out[count++] = ARRANGE + i;
  }
  return count;
}

/** Whether an action is one of {@link arrangements}. */
export function isArrangement(game: PalacePosition, action: number): boolean {
  if (action < ARRANGE) return false;
  const { tableSize } = game.rules.options;
  const hand = handOf(game.seat());
  const cards = cardCount(game, hand);
  return (
    action - ARRANGE < binomial(cards, tableSize) &&
    takesFirstOfEach(subsetAt(action - ARRANGE, tableSize), repeats(game, hand))
  );
}

function beginPlay(game: PalacePosition): void {
  const { cells, players } = game;
  const { opening, starter } = game.rules.options;
  if (opening === "turnUp" && game.stockSize > 0) game.addToPile(cells[game.stock + --game.stockSize]!, 1);
  if (starter !== "lowestInHand") return;
  let held = 0;
  for (let seat = 0; seat < players; seat++) held |= cells[handOf(seat) + RANKS]!;
  const rank = game.lowestOf(held);
  game.turn = game.dealer;
  do game.turn = (game.turn + 1) % players;
  while (!has(cells[handOf(game.turn) + RANKS]!, rank));
}

/** Makes a legal arrangement. */
export function arrange(game: PalacePosition, action: number): void {
  const { cells } = game;
  const hand = handOf(game.seat());
  let subset = subsetAt(action - ARRANGE, game.rules.options.tableSize);
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    // How many more of the rank are to lie face up than do now.
    let gain = -cells[hand + FACE_UP + rank]!;
    for (let i = cells[hand + rank]! + cells[hand + FACE_UP + rank]!; i > 0; i--, subset >>= 1)
      gain += subset & 1;
    if (gain > 0) {
      game.removeFromHand(hand, rank, gain);
      game.add(hand + FACE_UP, rank, gain);
    } else if (gain < 0) {
      game.remove(hand + FACE_UP, rank, -gain);
      game.add(hand, rank, -gain);
      game.add(hand + KNOWN, rank, -gain);
    }
  }
  game.arranging &= ~(1 << game.seat());
  if (game.arranging === 0) beginPlay(game);
}
