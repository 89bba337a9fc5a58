import { type Card, type Rank, rankOf } from "../cards/card";
import { filled } from "../cards/lists";
import { takeFrom } from "../cards/pack";
import type { LegalityContext } from "../core/engine";
import { type BareRefusal, refuse } from "../core/text/refusal";
import { variantAgainst } from "../core/variants/combined";
import type { Reason } from "../errors/reason";
import { extraSets, joinedSets } from "./extra-plays";
import { effectsOf, fitsOn, goesOn, placementOf } from "./fit";
import { mayPickUp, playsOf, takesFaceUp } from "./moves";
import { forcedOpening } from "./opening";
import { findSet } from "./sets";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { handAndFaceUp, playableIn, zoneOf } from "./zones";

type Context = LegalityContext<Palace>;

function unavailable(reason: Reason): BareRefusal {
  return refuse("not-available", reason);
}

/** Refuses a move that the size of the table or the phase rules out. */
export function checkPhase(
  { rules, phase, players }: PalaceState,
  move: PalaceMove,
): BareRefusal | undefined {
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
): BareRefusal | undefined {
  const { extra: card } = takeFrom(held, cards);
  return card && unavailable(held.includes(card) ? { kind: "named-too-often", card } : absent(card));
}

/** Refuses any first move but a play of the forced rank. */
function wrongOpening(state: PalaceState, seat: number, played?: Card): BareRefusal | undefined {
  const rank = forcedOpening(state, seat)?.[0] as Rank | undefined;
  return rank && rank !== played?.[0] ? refuse("must-play", { kind: "must-open-lowest", rank }) : undefined;
}

function whyNoFit(cards: readonly Card[], state: PalaceState, { hooks }: Context): Reason {
  const placement = placementOf(cards, state, hooks);
  const { pile, toBeat, rules } = placement;
  const top = state.pile[toBeat ? pile.lastIndexOf(toBeat) : pile.length - 1]!;
  const variant = variantAgainst(placement, state, hooks)?.name;
  if (variant !== undefined || toBeat === null || goesOn(rankOf(cards[0]!), rankOf(toBeat), rules))
    return { kind: "pile-refuses", cards, top, ...(variant && { variant }) };

  const details = {
    cards,
    toBeat,
    ...(top !== toBeat && { shown: top }),
    ...(variantAgainst({ ...placement, cards: [toBeat] }, state, hooks) && { strictly: true as const }),
  };
  return effectsOf(toBeat, rules).lower
    ? { kind: "lower-wanted", ...details, blocked: rules.blockedByLower }
    : { kind: "too-low", ...details };
}

function checkPlay(
  state: PalaceState,
  seat: number,
  cards: readonly Card[],
  context: Context,
): BareRefusal | undefined {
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
    return refuse("mixed-ranks", {
      kind: "mixed-ranks",
      cards,
      ...(context.hooks.plays.length > 0 && { otherPlays: true }),
    });
  if (!fitsOn(cards, state, context.hooks)) return refuse("does-not-fit", whyNoFit(cards, state, context));
  return wrongOpening(state, seat, cards[0]);
}

function checkPickUp(
  state: PalaceState,
  seat: number,
  card: Card | undefined,
  context: Context,
): BareRefusal | undefined {
  const zone = zoneOf(state, seat);
  if (state.pile.length === 0) return unavailable({ kind: "no-pile" });
  const barred: Reason | undefined = mayPickUp(state, zone, playsOf(state, seat, zone, context), context)
    ? undefined
    : { kind: zone === "faceDown" ? "must-flip" : "card-fits" };
  if (takesFaceUp(state, zone) !== (card !== undefined)) {
    // It would not help to name a card for a pick-up that is barred anyway.
    return unavailable(card ? { kind: "no-card-comes-along" } : (barred ?? { kind: "name-face-up-card" }));
  }
  const missing =
    card && notHeld([card], filled(state.players[seat]!.faceUp), () => ({ kind: "not-face-up", card }));
  return missing ?? (barred && refuse("must-play", barred));
}

/** Why a well-formed move of a seat that must or may act is not legal, if it is not. */
export function checkMove(state: PalaceState, move: PalaceMove, context: Context): BareRefusal | undefined {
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
      if (!state.rules.chanceCard) return unavailable({ kind: "no-chance-card" });
      return state.stock.length === 0 ? unavailable({ kind: "stock-empty" }) : wrongOpening(state, seat);
  }
}
