import { freeze } from "immer";
import { failAt, show } from "../../errors";
import type { GameTypes, SafeEvent, Transfer } from "../api/types";
import { checkViewer, MAX_PLAYERS } from "../seats";
import { copyJson, isRecord } from "../validation/json";
import { backs } from "./views";

type Fields = Readonly<Record<string, unknown>>;

function isEvent(event: unknown): event is Fields {
  if (!isRecord(event) || typeof event.type !== "string") return false;
  const { type, cards, moved = [] } = event;
  return (
    (type !== "drew" || Array.isArray(cards)) &&
    Array.isArray(moved) &&
    moved.every((transfer) => isRecord(transfer?.from) && isRecord(transfer.to))
  );
}

function concealTransfer(transfer: Transfer, viewer: number | null): Transfer {
  const { from, to } = transfer;
  const secret = from.zone === "hand" && to.zone === "hand" && from.player !== viewer && to.player !== viewer;
  return secret ? { card: "??", from, to } : transfer;
}

function concealEvent(event: Fields, viewer: number | null): Fields {
  if (event.type === "drew" && (viewer === null || event.player !== viewer)) {
    return { ...event, cards: backs((event.cards as unknown[]).length) };
  }
  const moved = event.moved as Transfer[] | undefined;
  return moved ? { ...event, moved: moved.map((transfer) => concealTransfer(transfer, viewer)) } : event;
}

/** Frozen copies of events for a viewer. They show what the seat `seesAs` may see, which is usually the viewer's own. */
export function concealEvents<G extends GameTypes>(
  events: readonly object[],
  viewer: number | null,
  seesAs = viewer,
): readonly SafeEvent<G>[] {
  const safe = events.map((event): object => ({ ...concealEvent(event as Fields, seesAs), viewer }));
  return freeze(safe as SafeEvent<G>[], true);
}

/** A checked copy of a caller's list of events. */
export function readEvents(input: unknown): Fields[] {
  const events = copyJson(input, "invalid-options", "events");
  if (!Array.isArray(events))
    failAt("invalid-options", "events", `must be the list that step gave, not ${show(events)}`);
  return events.map((event, i) =>
    isEvent(event) ? event : failAt("invalid-options", `events.${i}`, "is not an event"),
  );
}

/** The events as a viewer may see them. */
export function eventsFor<G extends GameTypes>(input: unknown, seat: unknown): readonly SafeEvent<G>[] {
  const viewer = checkViewer(seat, MAX_PLAYERS);
  return concealEvents(readEvents(input), viewer);
}
