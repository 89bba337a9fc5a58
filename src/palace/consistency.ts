import { takeFrom } from "../cards/pack";
import { isAbsent } from "../core/seats";
import { requireThat } from "../core/validation/state-schema";
import type { PalacePlayer, PalaceState } from "./types";
import { cardCount, handAndFaceUp, isDecided } from "./zones";

function checkPlayer(state: PalaceState, player: PalacePlayer, seat: number): void {
  const { tableSize, handSize } = state.rules;
  const at = `players.${seat}`;
  for (const row of ["faceUp", "faceDown"] as const) {
    requireThat(
      player[row].length === tableSize,
      `${at}.${row}`,
      `have ${tableSize} slots, as rules.tableSize says`,
    );
  }
  requireThat(
    takeFrom(player.hand, player.known).extra === undefined,
    `${at}.known`,
    "hold only cards of the hand",
  );
  if (player.hand.length === 0 && !isAbsent(state, seat)) {
    requireThat(state.stock.length === 0, `${at}.hand`, "have cards while the stock lasts");
    requireThat(state.opened, `${at}.hand`, "have cards before the first play");
  }
  if (!player.arranged) {
    requireThat(
      state.phase === "arrange" || (state.phase === "over" && !state.opened),
      `${at}.arranged`,
      "be true once play has begun",
    );
    const dealt = handSize + tableSize;
    requireThat(
      handAndFaceUp(player).length === dealt,
      `${at}.hand`,
      `make ${dealt} cards with the face-up ones`,
    );
  }
}

function checkOut(state: PalaceState): void {
  const { players, out, ending, turn } = state;
  const cardless = players.flatMap((player, seat) =>
    cardCount(player) === 0 && !isAbsent(state, seat) ? [seat] : [],
  );
  const listed = out.length === cardless.length && cardless.every((seat) => out.includes(seat));
  requireThat(listed, "out", "list each seat that has played all its cards once, and no other");
  if (ending === "out") requireThat(isDecided(state), "out", "list more seats at this ending");
  else if (ending !== "resigned")
    requireThat(!isDecided(state), "players", "have more seats with cards: with these, the game is over");
  requireThat(ending !== null || !out.includes(turn), "turn", "be on a seat that is not out");
}

function checkArranging(state: PalaceState): void {
  const { rules, players, opened, direction, movesSinceProgress } = state;
  const arranging =
    rules.setup !== "none" && rules.tableSize > 0 && !players.every((player) => player.arranged);
  requireThat(arranging, "phase", 'be "play" when nobody has to arrange');
  requireThat(!opened, "opened", "be false while players arrange");
  requireThat(direction === 1, "direction", "be 1 while players arrange");
  requireThat(movesSinceProgress === 0, "movesSinceProgress", "be 0 while players arrange");
  const short = players.findIndex((player, seat) => player.faceDown.includes(null) && !isAbsent(state, seat));
  requireThat(short < 0, `players.${short}.faceDown`, "be full while players arrange");
}

/** Throws `invalid-state` unless play can go on from this state, or has ended in it. */
export function checkConsistency(state: PalaceState): void {
  const { rules, phase, players } = state;
  for (const [seat, player] of players.entries()) checkPlayer(state, player, seat);
  checkOut(state);
  if (phase === "arrange") checkArranging(state);
  const turnedUp = phase !== "arrange" && rules.opening === "turnUp" ? 1 : 0;
  requireThat(
    state.opened || state.pile.length <= turnedUp,
    "pile",
    "hold no played card before the first play",
  );
  const stalled = state.movesSinceProgress >= (rules.stalemateAfter ?? Infinity);
  requireThat(
    stalled === (state.ending === "stalemate"),
    "movesSinceProgress",
    "reach rules.stalemateAfter only in a stalemate",
  );
}
