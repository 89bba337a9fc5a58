import { freeze } from "immer";
import { isCard, type ViewCard } from "../../cards/card";
import { fail, show } from "../../errors";
import type { CommonEvent, DrewEvent, Ending, GameTypes, SafeEvent } from "../api/types";
import type { Engine } from "../engine";
import { checkSeat, checkViewer, MAX_PLAYERS } from "../seats";
import { backs } from "../state/views";
import { copyJson, isRecord, reading } from "../validation/json";

const ENDINGS: Readonly<Record<Ending, string>> = {
  out: "The game is over",
  blocked: "The game is over: it is blocked",
  stalemate: "The game is over: it is a stalemate",
};

/** "a card", "3 cards". */
export function countOf(cards: readonly ViewCard[]): string {
  return cards.length === 1 ? "a card" : `${cards.length} cards`;
}

/** The events as a viewer may see them. */
export function eventsFor<G extends GameTypes>(input: unknown, seat: unknown): readonly SafeEvent<G>[] {
  const viewer = checkViewer(seat, MAX_PLAYERS);
  const events = copyJson(input, "invalid-options", "events");
  if (!Array.isArray(events))
    fail("invalid-options", `events must be the list that step gave, not ${show(events)}`);
  const safe = events.map((event: unknown, i): object => {
    if (
      !isRecord(event) ||
      typeof event.type !== "string" ||
      (event.type === "drew" && !Array.isArray(event.cards))
    ) {
      fail("invalid-options", `events.${i} is not an event`);
    }
    const secret = event.type === "drew" && (viewer === null || event.player !== viewer);
    return { ...event, ...(secret && { cards: backs((event.cards as unknown[]).length) }), viewer };
  });
  return freeze(safe as SafeEvent<G>[], true);
}

function describeCommon(
  event: CommonEvent | DrewEvent<ViewCard>,
  name: (seat: number) => string,
): string | undefined {
  switch (event.type) {
    case "drew":
      return `${name(event.player)} drew ${event.cards.every(isCard) ? event.cards.join(" ") : countOf(event.cards)}`;
    case "turnBegan":
      return `${name(event.player)} to play`;
    case "wentOut":
      return `${name(event.player)} went out`;
    case "ended":
      return ENDINGS[event.ending];
    case "variant":
      return `${event.name}: ${typeof event.detail === "string" ? event.detail : JSON.stringify(event.detail)}`;
  }
}

/** An event whose missing fields are errors to read, so that no line says "undefined". */
function insisting(event: object): object {
  return new Proxy(event as Record<string, unknown>, {
    get: (fields, key: string) =>
      fields[key] === undefined ? fail("invalid-options", `event.${key} is missing`) : fields[key],
  });
}

/** A log line. Lines are in the past tense, so that they read well with the name "You" too. */
export function formatEvent<G extends GameTypes>(engine: Engine<G>, event: unknown, names: unknown): string {
  // `events.map(formatEvent)` passes an index here.
  const name = (seat: number): string =>
    (Array.isArray(names) && names[seat]) || `Seat ${checkSeat(seat, MAX_PLAYERS, "event.player")}`;
  const line = reading("invalid-options", "event", () => {
    const whole = insisting(event as object);
    return describeCommon(whole as CommonEvent, name) ?? engine.describe(whole as G["event"], name);
  });
  return typeof line === "string" ? line : fail("invalid-options", `event is not an event of ${engine.id}`);
}
