import { type Card, checkCard, type Rank, type ViewCard } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { packOf } from "../cards/pack";
import type { Extras } from "../core/create-game";
import { checkSeat } from "../core/seats";
import { unwrapHookArgument } from "../core/state/hook-argument";
import { backs } from "../core/state/views";
import { reading } from "../core/validation/json";
import { fail, show } from "../errors";
import { cardToBeat, countedPile, fitsOn, goesOn } from "./fit";
import { startingOrder } from "./opening";
import type { PalaceRules } from "./options";
import type { Palace, PalacePlayer } from "./types";
import { zoneOf } from "./zones";

/** By a number with a bit for each filled slot. Freezing a new row each time would slow `viewFor` down. */
const concealedRows: (readonly ("??" | null)[])[] = [];

function concealedSlots(slots: readonly (Card | null)[]): readonly ("??" | null)[] {
  let key = 1;
  for (let slot = 0; slot < slots.length; slot++) key = 2 * key + Number(slots[slot] !== null);
  concealedRows[key] ??= Object.freeze(slots.map((card) => card && "??"));
  return concealedRows[key]!;
}

/** A player as a viewer sees them. */
export function conceal(player: PalacePlayer, own: boolean): PalacePlayer<ViewCard> {
  const { hand, faceUp, faceDown, arranged, known } = player;
  return {
    hand: own ? hand : backs(hand.length),
    faceUp,
    faceDown: concealedSlots(faceDown),
    arranged,
    known,
  };
}

/** A player of a view, with cards from `take` in their hidden places. */
export function reveal(player: PalacePlayer, own: boolean, take: (count: number) => Card[]): PalacePlayer {
  const { hand, known } = player;
  return {
    ...player,
    hand: own ? hand : [...take(hand.length - known.length), ...known],
    faceDown: player.faceDown.map((card) => (card === null ? null : take(1)[0]!)),
  };
}

/** As `cardToBeat`, for a caller's rules. These may change between calls, so nothing is cached. */
function findToBeat(pile: readonly Card[], { specials }: PalaceRules): Card | null {
  if (!Array.isArray(pile))
    fail("invalid-options", `pile must be a list of cards, not ${show(pile)}`, "pile");
  for (let i = pile.length - 1; i >= 0; i--) {
    const card = checkCard(pile[i]);
    if (!specials[card[0] as Rank].includes("transparent")) return card;
  }
  return null;
}

/** Builds the members that only `palace` has. */
export const extras: Extras<Palace> = (read, hooks) => ({
  cardToBeat: (pile, rules) => reading("invalid-options", "rules", () => findToBeat(pile, rules)),
  startingOrder: (card, rules) =>
    reading("invalid-options", "rules", () => startingOrder(checkCard(card), rules)),
  usuallyFits: (placement) =>
    reading("invalid-options", "placement", () => {
      const { cards, pile, rules } = placement;
      const played = checkCard(cards[0])[0] as Rank;
      const toBeat = findToBeat([...pile].map(checkCard), rules);
      return toBeat === null || goesOn(played, toBeat[0] as Rank, rules);
    }),
  situation(input, seat) {
    const state = unwrapHookArgument(read.either(input));
    const { rules } = state;
    const context = { rules: rules as Required<PalaceRules>, hooks };
    const fitting = packOf({ ...rules, decks: 1 }).filter((card) => fitsOn([card], state, context));
    return {
      zone: zoneOf(state, checkSeat(seat, state.players.length, "seat")),
      toBeat: cardToBeat(countedPile(state, context), rules),
      ranksThatFit: ALL_RANKS.filter((rank) => fitting.some((card) => card[0] === rank)),
    };
  },
});
