import type { KingsCorner } from "../../kings-corner/types";
import { has } from "../bits";
import type { Encoding } from "../compact";
import { actionOf, CARD_COUNT, END_TURN, SPOT_COUNT } from "./actions";
import { CompactKingsCorner } from "./game";
import { BASES, HAND_SIZE, handOf, KIND, KIND_COUNT, LATE_KINGS, SHOWN, SIZES, TOPS } from "./position";

// docs/learn.md gives the layout of an observation.
const SPOT_SIZE = 2 * KIND_COUNT + 1;

const SHARED_SIZE = 2 * CARD_COUNT + SPOT_COUNT * SPOT_SIZE + 9;

function observe(game: CompactKingsCorner, viewer: number, out: Float32Array): void {
  const { cells, players } = game;
  let at = 0;
  for (let card = 0; card < CARD_COUNT; card++) out[at++] = cells[handOf(viewer) + card]!;
  for (let card = 0; card < CARD_COUNT; card++) out[at++] = cells[SHOWN + card]!;
  for (let spot = 0; spot < SPOT_COUNT; spot++, at += SPOT_SIZE) {
    if (has(game.emptySpots, spot)) continue;
    out[at + KIND[cells[BASES + spot]!]!] = 1;
    out[at + KIND_COUNT + KIND[cells[TOPS + spot]!]!] = 1;
    out[at + 2 * KIND_COUNT] = cells[SIZES + spot]!;
  }
  for (let suit = 0; suit < 4; suit++) out[at++] = cells[handOf(viewer) + LATE_KINGS + suit]!;
  out[at++] = game.penalties[viewer]!;
  out[at++] = game.stockSize;
  out[at++] = game.idleTurns;
  out[at++] = Number(game.acted);
  out[at++] = Number(game.ending !== null);
  for (let i = 0; i < players; i++) {
    const seat = (viewer + i) % players;
    out[at++] = cells[handOf(seat) + HAND_SIZE]!;
    out[at++] = Number(seat === game.turn);
    out[at++] = Number(has(game.seatsIn, seat));
  }
}

/** Kings Corner as numbers. */
export const kingsCornerEncoding: Encoding<KingsCorner, CompactKingsCorner> = {
  actionCount: END_TURN + 1,
  create: (rules, players) => new CompactKingsCorner(rules, players),
  observationSize: (players) => SHARED_SIZE + 3 * players,
  observe,
  actionOf,
  preferred: (_view, moves) => moves[0]!,
};
