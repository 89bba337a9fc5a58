import { createHash } from "node:crypto";
import { asReleased } from "../as-released";

// Later releases may add fields, so only those of 1.2.0 are compared. The list also fixes their order.
const FIELDS =
  `format game rules phase ending players dealer turn stock variants variantData viewer hand resigned
  direction pile burned out opened movesSinceProgress faceUp faceDown arranged known
  piles discarded idleTurns acted lateKings penalty N E S W NE SE SW NW
  pickUpAnyTime specials blockedByLower fourBurns setup starter opening takeFaceUp chanceCard playOn handSize
  tableSize decks jokers stalemateAfter burnCount burnThroughTransparent jumpIn joinFaceUp starterSkipsWild drawTo
  withoutRanks 2 3 4 5 6 7 8 9 T J Q K A X
  scoring draw drawCount kings kingPenalty mustPlay idleLap openingKings clearFullCorners
  type player cards card from to slot slots fits cause spot over points places winners
  choice outOfTurn name detail moved zone`.split(/\s+/);

/** A short hash of all that a state shows, and of the step that led to it. */
export function digest(game, { state, events = [], reversible = null }) {
  const seats = [null, ...state.players.keys()];
  const shown = [
    state,
    JSON.stringify([
      state.variantData,
      state.variantSettings,
      asReleased(events).map(({ detail }) => detail),
    ]),
    events,
    reversible,
    game.toAct(state),
    game.legalMoves(state),
    game.score(state),
    seats.map((seat) => [game.viewFor(state, seat), game.eventsFor(events, seat)]),
  ];
  return createHash("sha256")
    .update(JSON.stringify(asReleased(shown), FIELDS))
    .digest("base64url")
    .slice(0, 4);
}
