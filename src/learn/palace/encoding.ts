import type { Palace } from "../../palace/types";
import { has } from "../bits";
import type { Encoding } from "../compact";
import { actionOf, preferred } from "./actions";
import { CompactPalace } from "./game";
import {
  ACTION_COUNT,
  BURNED,
  FACE_DOWN,
  FACE_UP,
  handOf,
  KNOWN,
  MOST_SLOTS,
  NO_RANK,
  PILE,
  RANK_COUNT,
  SIZE,
} from "./numbers";
import { compactRules } from "./rules";

// docs/learn.md gives the layout of an observation.
const SHARED_SIZE = 5 * RANK_COUNT + 7;

const SEAT_SIZE = 2 * RANK_COUNT + MOST_SLOTS + 4;

function writeRow({ cells }: CompactPalace, row: number, out: Float32Array, at: number): number {
  for (let rank = 0; rank < RANK_COUNT; rank++) out[at + rank] = cells[row + rank]!;
  return at + RANK_COUNT;
}

function writeRank(rank: number, out: Float32Array, at: number): number {
  if (rank !== NO_RANK) out[at + rank] = 1;
  return at + RANK_COUNT;
}

function observe(game: CompactPalace, viewer: number, out: Float32Array): void {
  const { cells, players } = game;
  let at = writeRow(game, handOf(viewer), out, 0);
  at = writeRow(game, PILE, out, at);
  at = writeRow(game, BURNED, out, at);
  at = writeRank(game.top, out, at);
  at = writeRank(game.toBeat, out, at);
  out[at++] = game.topRun;
  out[at++] = game.toBeatRun;
  out[at++] = game.stockSize;
  out[at++] = game.direction;
  out[at++] = Number(game.opened);
  out[at++] = game.sinceProgress;
  out[at++] = Number(game.ending !== null);
  for (let i = 0; i < players; i++) {
    const seat = (viewer + i) % players;
    const hand = handOf(seat);
    at = writeRow(game, hand + KNOWN, out, at);
    at = writeRow(game, hand + FACE_UP, out, at);
    for (let slot = 0; slot < MOST_SLOTS; slot++) out[at++] = Number(has(cells[hand + FACE_DOWN]!, slot));
    out[at++] = cells[hand + SIZE]!;
    out[at++] = Number(seat === game.turn);
    out[at++] = Number(has(game.arranging, seat));
    out[at++] = Number(has(game.seatsIn, seat));
  }
}

/** Palace as numbers. */
export const palaceEncoding: Encoding<Palace, CompactPalace> = {
  actionCount: ACTION_COUNT,
  create: (rules, players) => new CompactPalace(compactRules(rules), players),
  observationSize: (players) => SHARED_SIZE + players * SEAT_SIZE,
  observe,
  actionOf,
  preferred,
};
