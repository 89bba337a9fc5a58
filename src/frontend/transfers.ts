import { freeze } from "immer";
import type { Card, ViewCard } from "../cards/card";
import { filled } from "../cards/lists";
import type { CommonState, DrewEvent, GameId, Place, Transfer, Viewpoint } from "../core/api/types";
import { readEvents } from "../core/state/safe-events";
import { checkEvent } from "../core/text/format";
import { copyJson, isRecord, readSafely } from "../core/validation/json";
import { fail, failAt } from "../errors";
import { EVENT_FIELDS as KINGS_CORNER_EVENTS } from "../kings-corner/events";
import type { KingsCornerEvent } from "../kings-corner/types";
import { EVENT_FIELDS as PALACE_EVENTS } from "../palace/events";
import type { PalaceEvent } from "../palace/types";

type Event = Exclude<PalaceEvent | KingsCornerEvent, DrewEvent> | DrewEvent<ViewCard>;

type Row = (ViewCard | null)[];

/** The parts of the table that have to be tracked from event to event, because the events do not repeat them. */
interface Positions {
  readonly game: GameId;
  readonly players: readonly { readonly faceUp?: Row; readonly faceDown?: Row }[];
  /** Only its length is kept right. */
  readonly pile?: ViewCard[];
}

const EVENT_FIELDS = { palace: PALACE_EVENTS, "kings-corner": KINGS_CORNER_EVENTS } satisfies Record<
  GameId,
  object
>;

const STOCK: Place = { zone: "stock" };

const PILE: Place = { zone: "pile" };

function each(cards: readonly ViewCard[], from: Place, to: Place): Transfer[] {
  return cards.map((card) => ({ card, from, to }));
}

function hand(player: number): Place {
  return { zone: "hand", player };
}

/** Cards that change slots go by way of the hand, so that every card lands in an empty slot. */
function arranging(player: number, dealt: Row, faceUp: readonly Card[]): Transfer[] {
  const slotOf = (slot: number): Place => ({ zone: "faceUp", player, slot });
  const changed = [...faceUp.keys()].filter((slot) => dealt[slot] !== faceUp[slot]);
  return [
    ...changed.flatMap((slot) => each(filled([dealt[slot] ?? null]), slotOf(slot), hand(player))),
    ...changed.map((slot) => ({ card: faceUp[slot]!, from: hand(player), to: slotOf(slot) })),
  ];
}

/** A resigning seat's cards are listed as its hand, then its face-up cards, then its face-down cards. */
function resigning(player: number, cards: readonly Card[], { game, players }: Positions): Transfer[] {
  const slots = (["faceUp", "faceDown"] as const).flatMap((zone) =>
    (players[player]![zone] ?? []).flatMap((card, slot): Place[] =>
      card === null ? [] : [{ zone, player, slot }],
    ),
  );
  const to: Place = { zone: game === "palace" ? "burned" : "discarded" };
  return cards.map((card, i) => ({ card, from: slots[i - cards.length + slots.length] ?? hand(player), to }));
}

function transfersOf(event: Event, positions: Positions): readonly Transfer[] {
  switch (event.type) {
    case "drew":
      return each(event.cards, STOCK, hand(event.player));
    case "arranged":
      return arranging(event.player, positions.players[event.player]!.faceUp!, event.faceUp);
    case "turnedUp":
      return each([event.card], STOCK, PILE);
    case "flipped":
      return each(
        [event.card],
        event.from === "stock" ? STOCK : { zone: "faceDown", player: event.player, slot: event.slot! },
        PILE,
      );
    case "played": {
      const { player } = event;
      if ("to" in event) return each([event.card], hand(player), { zone: "spot", spot: event.to });
      if (event.from === "hand") return each(event.cards, hand(player), PILE);
      return event.cards.map((card, i) => ({
        card,
        from: { zone: "faceUp", player, slot: event.slots![i]! },
        to: PILE,
      }));
    }
    case "pickedUp": {
      const { player } = event;
      const slotOf = (card: Card): Place => ({
        zone: "faceUp",
        player,
        slot: positions.players[player]!.faceUp!.indexOf(card),
      });
      return event.cards.map((card, i) => ({
        card,
        from: i < positions.pile!.length ? PILE : slotOf(card),
        to: hand(player),
      }));
    }
    case "burned":
      return each(event.cards, PILE, { zone: "burned" });
    case "movedPile":
      return each(event.cards, { zone: "spot", spot: event.from }, { zone: "spot", spot: event.to });
    case "cleared":
      return each(event.cards, { zone: "spot", spot: event.spot }, { zone: "discarded" });
    case "resigned":
      return resigning(event.player, event.cards, positions);
    case "variant":
      return event.moved ?? [];
    default:
      return [];
  }
}

function follow({ card, from, to }: Transfer, { players, pile }: Positions): void {
  if ("slot" in from) players[from.player]![from.zone]![from.slot] = null;
  if ("slot" in to) players[to.player]![to.zone]![to.slot] = card;
  if (from.zone === "pile") pile!.pop();
  if (to.zone === "pile") pile!.push(card);
}

/**
 * Every card that some events moved, in order, to animate. Moving each in turn takes the old view's cards to
 * where the new view has them. A card that goes into another player's hand shows there as `"??"`.
 *
 * @param viewBefore - The view before the first event.
 * @param safeEvents - What `eventsFor` gave that viewer, for one step or for several in a row.
 *
 * @example
 * ```ts
 * import { kingsCorner, transfers } from "cardshed";
 *
 * const state = kingsCorner.deal({ players: 2 });
 * const { events } = kingsCorner.step(state, { type: "endTurn", player: 0 });
 * transfers(kingsCorner.viewFor(state, 1), kingsCorner.eventsFor(events, 1));
 * // [{ card: "??", from: { zone: "stock" }, to: { zone: "hand", player: 0 } }]
 * ```
 */
export function transfers(
  viewBefore: CommonState<ViewCard> & Viewpoint,
  safeEvents: readonly { readonly type: string; readonly viewer: number | null }[],
): readonly Transfer[] {
  return freeze(transfersByEvent(viewBefore, safeEvents).flat(), true);
}

/** The {@link transfers} of each event. */
export function transfersByEvent(viewBefore: unknown, safeEvents: unknown): (readonly Transfer[])[] {
  const given = readSafely(
    "invalid-state",
    "view",
    () => isRecord(viewBefore) && "viewer" in viewBefore && { ...viewBefore, variantData: {} },
  );
  if (!given) fail("invalid-state", "transfers needs the view before the events: use viewFor");
  const view = copyJson(given, "invalid-state", "view") as unknown as Positions & Viewpoint;
  return readEvents(safeEvents).map((event, i) => {
    const path = `events.${i}`;
    if (event.viewer !== view.viewer)
      failAt("invalid-options", path, "must come from eventsFor, for the view's own viewer");
    return readSafely("invalid-options", path, () => {
      checkEvent(EVENT_FIELDS[view.game], event, path);
      const moved = transfersOf(event as Event, view);
      for (const transfer of moved) follow(transfer, view);
      return moved;
    });
  });
}
