import type { Card } from "../cards/card";
import { takeFrom } from "../cards/pack";
import { aRank } from "../cards/text";
import type { Refusal } from "../core/api/types";
import type { LegalityContext } from "../core/engine";
import { refuse } from "../core/moves/read-move";
import { fitsOn, whyNoFit } from "./fit";
import { mayPickUp, playsOf, takesFaceUp } from "./moves";
import { forcedOpening } from "./opening";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { arrangeableIn, playableIn, zoneOf } from "./zones";

/** Faults of shape that depend on the rules, and moves made in the wrong phase. */
export function earlyRefusalOf(
  { rules, phase, players }: PalaceState,
  move: PalaceMove,
): Refusal | undefined {
  const arranging = move.type === "arrange";
  if (arranging && move.faceUp.length !== rules.tableSize) {
    return refuse("malformed-move", `Name ${rules.tableSize} to lie face up, not ${move.faceUp.length}`);
  }
  if (move.type === "flip" && move.slot >= rules.tableSize) {
    return refuse(
      "malformed-move",
      `There is no slot ${move.slot}: the slots are 0 to ${rules.tableSize - 1}`,
    );
  }
  if (phase === "play" && arranging)
    return refuse("wrong-phase", "Play has begun: it is too late to arrange");
  if (phase !== "arrange") return undefined;
  if (!arranging) return refuse("wrong-phase", "Play begins once everyone has arranged their cards");
  return players[move.player]!.arranged
    ? refuse("not-your-turn", "Those cards have already been arranged")
    : undefined;
}

/** Refuses cards that are not all among `held`, which `where` describes. */
function notHeld(cards: readonly Card[], held: readonly Card[], where: string): Refusal | undefined {
  const { extra } = takeFrom(held, cards);
  if (extra === undefined) return undefined;
  return refuse(
    "not-available",
    held.includes(extra) ? `${extra} is named too often` : `${extra} is not ${where}`,
  );
}

/** Refuses any first move but a play of the forced rank. */
function wrongOpening(state: PalaceState, seat: number, played?: Card): Refusal | undefined {
  const forced = forcedOpening(state, seat);
  if (!forced || forced[0] === played?.[0]) return undefined;
  return refuse("must-play", `Open the game with your lowest rank: play ${aRank(forced)}`);
}

function refusePlay(
  state: PalaceState,
  seat: number,
  cards: readonly Card[],
  context: LegalityContext<Palace>,
): Refusal | undefined {
  const zone = zoneOf(state, seat);
  if (zone === "faceDown") return refuse("not-available", "You have only face-down cards: flip one");
  const held = playableIn(state.players[seat]!, zone);
  const missing = notHeld(
    cards,
    held,
    zone === "hand" ? "in your hand, which goes first" : "a face-up card of yours",
  );
  if (missing) return missing;
  if (cards.some((card) => card[0] !== cards[0]![0])) {
    return refuse("mixed-ranks", `${cards.join(" ")} are not all of one rank`);
  }
  if (!fitsOn(cards, state.pile, context))
    return refuse("does-not-fit", whyNoFit(cards, state.pile, context.rules));
  return wrongOpening(state, seat, cards[0]);
}

function refusePickUp(
  state: PalaceState,
  seat: number,
  card: Card | undefined,
  context: LegalityContext<Palace>,
): Refusal | undefined {
  const zone = zoneOf(state, seat);
  if (state.pile.length === 0) return refuse("not-available", "There is no pile to pick up");
  const instead = zone === "faceDown" ? "Flip a face-down card" : "You have a card that fits";
  const barred = mayPickUp(zone, playsOf(state, seat, zone, context), context)
    ? undefined
    : `${instead}: you may not pick up the pile`;
  if (takesFaceUp(zone, context) !== (card !== undefined)) {
    // It would not help to name a card for a pick-up that is barred anyway.
    return refuse(
      "not-available",
      card ? "No card comes along with the pile now" : (barred ?? "Name a face-up card to take too"),
    );
  }
  const missing = card && notHeld([card], playableIn(state.players[seat]!, zone), "a face-up card of yours");
  return missing ?? (barred === undefined ? undefined : refuse("must-play", barred));
}

/** Why a well-formed move of a seat that must act is not legal, if it is not. */
export function refusalOf(
  state: PalaceState,
  move: PalaceMove,
  context: LegalityContext<Palace>,
): Refusal | undefined {
  const own = state.players[move.player]!;
  switch (move.type) {
    case "arrange":
      return notHeld(move.faceUp, arrangeableIn(own), "in your hand or among your face-up cards");
    case "play":
      return refusePlay(state, move.player, move.cards, context);
    case "pickUp":
      return refusePickUp(state, move.player, move.card, context);
    case "flip":
      if (zoneOf(state, move.player) !== "faceDown") {
        return refuse("not-available", "Face-down cards wait until your hand and face-up cards are gone");
      }
      return own.faceDown[move.slot] === null
        ? refuse("not-available", `Slot ${move.slot} is empty`)
        : undefined;
    case "flipStock":
      if (!context.rules.chanceCard)
        return refuse("not-available", "This table does not play the chance card");
      if (state.stock.length === 0) return refuse("not-available", "The stock is empty");
      return wrongOpening(state, move.player);
  }
}
