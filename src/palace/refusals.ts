import type { Card, Rank } from "../cards/card";
import { filled } from "../cards/lists";
import { packOf, takeFrom } from "../cards/pack";
import type { LegalityContext } from "../core/engine";
import { refuse, type UnwordedRefusal } from "../core/text/refusal";
import type { Reason } from "../errors/reason";
import { extraSets, joinedSets } from "./extra-plays";
import { cardToBeat, countedPile, effectsOf, fitsOn, rankBit, usualRanks } from "./fit";
import { mayPickUp, playsOf, takesFaceUp } from "./moves";
import { forcedOpening } from "./opening";
import { findSet } from "./sets";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { handAndFaceUp, playableIn, zoneOf } from "./zones";

type Context = LegalityContext<Palace>;

function unavailable(reason: Reason): UnwordedRefusal {
  return refuse("not-available", reason);
}

/** Refuses a move that the size of the table or the phase rules out. */
export function checkPhase(
  { rules, phase, players }: PalaceState,
  move: PalaceMove,
): UnwordedRefusal | undefined {
  const arranging = move.type === "arrange";
  if (arranging && move.faceUp.length !== rules.tableSize) {
    return refuse("malformed-move", {
      kind: "wrong-face-up-count",
      wanted: rules.tableSize,
      named: move.faceUp.length,
    });
  }
  if (move.type === "flip" && move.slot >= rules.tableSize)
    return refuse("malformed-move", { kind: "no-such-slot", slot: move.slot });
  if (phase === "play" && arranging) return refuse("wrong-phase", { kind: "too-late-to-arrange" });
  if (phase !== "arrange") return undefined;
  if (!arranging) return refuse("wrong-phase", { kind: "still-arranging" });
  return players[move.player]!.arranged ? refuse("not-your-turn", { kind: "already-arranged" }) : undefined;
}

/** Refuses cards that are not all among `held`. `absent` gives the reason for one that is not there at all. */
function notHeld(
  cards: readonly Card[],
  held: readonly Card[],
  absent: (card: Card) => Reason,
): UnwordedRefusal | undefined {
  const { extra: card } = takeFrom(held, cards);
  return card && unavailable(held.includes(card) ? { kind: "named-too-often", card } : absent(card));
}

/** Refuses any first move but a play of the forced rank. */
function wrongOpening(state: PalaceState, seat: number, played?: Card): UnwordedRefusal | undefined {
  const rank = forcedOpening(state, seat)?.[0] as Rank | undefined;
  return rank && rank !== played?.[0] ? refuse("must-play", { kind: "must-open-lowest", rank }) : undefined;
}

function whyNoFit(cards: readonly Card[], state: PalaceState, context: Context): Reason {
  const { rules } = context;
  const pile = countedPile(state, context);
  const toBeat = cardToBeat(pile, rules);
  const top = state.pile[toBeat ? pile.lastIndexOf(toBeat) : pile.length - 1]!;
  // The usual advice holds only if the variants refuse nothing that it recommends.
  const usual = usualRanks(pile, rules);
  const tried = context.hooks.fits ? [cards, ...packOf({ ...rules, decks: 1 }).map((card) => [card])] : [];
  let variant = "";
  const isRefused = (set: readonly Card[]): boolean =>
    (usual & rankBit(set[0]!)) !== 0 &&
    !fitsOn(set, state, context, (name) => {
      variant = name;
    });
  if (tried.some(isRefused) || toBeat === null) return { kind: "pile-refuses", cards, top, variant };
  const shown = top !== toBeat && { shown: top };
  if (!effectsOf(toBeat, rules).lower) return { kind: "too-low", cards, toBeat, ...shown };
  return { kind: "lower-wanted", cards, toBeat, blocked: rules.blockedByLower, ...shown };
}

function checkPlay(
  state: PalaceState,
  seat: number,
  cards: readonly Card[],
  context: Context,
): UnwordedRefusal | undefined {
  const zone = zoneOf(state, seat);
  if (zone === "faceDown") return unavailable({ kind: "only-face-down-left" });
  const own = state.players[seat]!;
  const absent = (card: Card): Reason => ({
    kind: zone !== "hand" ? "not-face-up" : own.faceUp.includes(card) ? "hand-goes-first" : "not-in-hand",
    card,
  });
  const missing = notHeld(cards, playableIn(own, zone), absent);
  if (missing && !findSet(joinedSets(state, seat, context), cards)) return missing;
  if (cards.some((card) => card[0] !== cards[0]![0]))
    return refuse("mixed-ranks", { kind: "mixed-ranks", cards, ...(context.plays && { otherPlays: true }) });
  if (!fitsOn(cards, state, context)) return refuse("does-not-fit", whyNoFit(cards, state, context));
  return wrongOpening(state, seat, cards[0]);
}

function checkPickUp(
  state: PalaceState,
  seat: number,
  card: Card | undefined,
  context: Context,
): UnwordedRefusal | undefined {
  const zone = zoneOf(state, seat);
  if (state.pile.length === 0) return unavailable({ kind: "no-pile" });
  const barred: Reason | undefined = mayPickUp(zone, playsOf(state, seat, zone, context), context)
    ? undefined
    : { kind: zone === "faceDown" ? "must-flip" : "card-fits" };
  if (takesFaceUp(zone, context) !== (card !== undefined)) {
    // It would not help to name a card for a pick-up that is barred anyway.
    return unavailable(card ? { kind: "no-card-comes-along" } : (barred ?? { kind: "name-face-up-card" }));
  }
  const missing =
    card && notHeld([card], filled(state.players[seat]!.faceUp), () => ({ kind: "not-face-up", card }));
  return missing ?? (barred && refuse("must-play", barred));
}

/** Why a well-formed move of a seat that must or may act is not legal, if it is not. */
export function checkMove(
  state: PalaceState,
  move: PalaceMove,
  context: Context,
): UnwordedRefusal | undefined {
  const seat = move.player;
  const own = state.players[seat]!;
  if (move.type === "arrange") {
    return notHeld(move.faceUp, handAndFaceUp(own), (card) => ({ kind: "not-yours-to-arrange", card }));
  }
  if (move.type === "play" && findSet(extraSets(state, seat, context), move.cards)) return undefined;
  if (seat !== state.turn) return refuse("not-your-turn", { kind: "not-your-turn" });
  switch (move.type) {
    case "play":
      return checkPlay(state, seat, move.cards, context);
    case "pickUp":
      return checkPickUp(state, seat, move.card, context);
    case "flip":
      if (zoneOf(state, seat) !== "faceDown") return unavailable({ kind: "face-down-go-last" });
      return own.faceDown[move.slot] === null
        ? unavailable({ kind: "slot-empty", slot: move.slot })
        : undefined;
    case "flipStock":
      if (!context.rules.chanceCard) return unavailable({ kind: "no-chance-card" });
      return state.stock.length === 0 ? unavailable({ kind: "stock-empty" }) : wrongOpening(state, seat);
  }
}
