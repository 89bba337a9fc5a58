import { freeze } from "immer";
import type { Card, ViewCard } from "../cards/card";
import type { Place, Transfer } from "../core/api/types";
import { isTrusted } from "../core/state/trusted";
import { update } from "../core/update";
import { copyJson, readSafely } from "../core/validation/json";
import type { KingsCornerView } from "../kings-corner/types";
import type { PalaceEvent, PalacePlayer, PalaceView } from "../palace/types";
import { handAfterArranging } from "../palace/zones";
import type { AnyView } from "./any-game";
import { transfersByEvent } from "./transfers";

/** The fields of a Palace view that say where the cards lie. A view can be used as a layout. */
export interface PalaceLayout
  extends Pick<PalaceView, "game" | "viewer" | "hand" | "stock" | "pile" | "burned"> {
  /** The cards of each player, by seat. */
  readonly players: readonly Pick<PalacePlayer<ViewCard>, "hand" | "faceUp" | "faceDown">[];
}

/** The fields of a Kings Corner view that say where the cards lie. A view can be used as a layout. */
export interface KingsCornerLayout
  extends Pick<KingsCornerView, "game" | "viewer" | "hand" | "stock" | "piles" | "discarded"> {
  /** The cards of each player, by seat. */
  readonly players: readonly { readonly hand: readonly ViewCard[] }[];
}

/** One step of an animation. */
export interface Frame<V extends AnyView = AnyView> {
  /** The card that moves. */
  readonly transfer: Transfer;
  /** The cards as they lie after it has moved. It is not a view, so no function of a game takes it. */
  readonly layout: { readonly palace: PalaceLayout; readonly "kings-corner": KingsCornerLayout }[V["game"]];
}

type Cards = (ViewCard | null)[];

/** The lists of cards in a layout of either game. */
interface Layout {
  readonly viewer: number | null;
  hand: Cards;
  readonly players: Record<"hand" | "faceUp" | "faceDown", Cards>[];
  readonly piles: Record<string, Cards>;
}

function only(part: object, fields: readonly string[]): object {
  return Object.fromEntries(Object.entries(part).filter(([field]) => fields.includes(field)));
}

function layoutOf(view: AnyView): Layout {
  const layout = {
    ...only(view, ["game", "viewer", "hand", "stock", "pile", "burned", "piles", "discarded"]),
    players: view.players.map((player) => only(player, ["hand", "faceUp", "faceDown"])),
  };
  // A caller's own copy of a view must not be frozen.
  return freeze(
    isTrusted(view) ? layout : copyJson(layout, "invalid-state", "view"),
    true,
  ) as unknown as Layout;
}

function cardsAt(layout: Layout, place: Place): Cards {
  if ("player" in place) return layout.players[place.player]![place.zone];
  return "spot" in place ? layout.piles[place.spot]! : Reflect.get(layout, place.zone);
}

function moveCard(layout: Layout, { card, from, to }: Transfer): void {
  const [source, target] = [cardsAt(layout, from), cardsAt(layout, to)];
  if ("slot" in from) source[from.slot] = null;
  else {
    // Of equal cards, a hand gives its first and a pile its topmost, unless the pile's bottom card is going on top.
    const takesFirst = from.zone === "hand" || to.zone === from.zone;
    // A hidden card is not found, and then -1 takes the last one.
    source.splice(takesFirst ? source.indexOf(card) : source.lastIndexOf(card), 1);
  }
  if ("slot" in to) target[to.slot] = card;
  else target.push(to.zone === "hand" && to.player !== layout.viewer ? "??" : card);
}

/** The viewer's hand after an event, if that is their own `arranged`. Its transfers cannot keep equal cards in order. */
function handAfter(event: object, { viewer, players }: Layout): readonly Card[] | undefined {
  const { type, player, faceUp } = event as Extract<PalaceEvent, { type: "arranged" }>;
  if (type !== "arranged" || player !== viewer) return undefined;
  return handAfterArranging(players[player] as Pick<PalacePlayer, "hand" | "faceUp">, faceUp);
}

/**
 * Lists every card that some events moved, each with the layout of the cards after it, for an animation. Each layout
 * shares what did not change with the one before. The last has the next view's cards, except that the view of a finished
 * game shows the hidden ones.
 *
 * @param viewBefore - The view before the first event.
 * @param safeEvents - What `eventsFor` or a snapshot gave that viewer.
 *
 * @example
 * ```ts
 * import { frames, palace } from "cardshed";
 *
 * const state = palace.fromPosition({
 *   players: [{ hand: ["TH", "9D"] }, { hand: ["5C"] }],
 *   pile: ["4C"],
 * });
 * const { events } = palace.step(state, { type: "play", player: 0, cards: ["TH"] });
 * frames(palace.viewFor(state, 0), palace.eventsFor(events, 0)).map(
 *   ({ layout }) => layout.pile.length,
 * ); // [2, 1, 0]
 * ```
 */
export function frames<V extends AnyView>(
  viewBefore: V,
  safeEvents: readonly { readonly type: string; readonly viewer: number | null }[],
): readonly Frame<V>[] {
  const byEvent = transfersByEvent(viewBefore, safeEvents);
  let layout = readSafely("invalid-state", "view", () => layoutOf(viewBefore));
  const { viewer } = layout;
  const framesOf = (moved: readonly Transfer[], index: number): Frame<V>[] => {
    const finalHand = handAfter(safeEvents[index]!, layout);
    return moved.map((transfer, i) => {
      layout = update(layout, (draft) => {
        moveCard(draft, transfer);
        if (viewer === null) return;
        if (finalHand && i === moved.length - 1) draft.players[viewer]!.hand = [...finalHand];
        draft.hand = draft.players[viewer]!.hand;
      });
      return { transfer, layout } as unknown as Frame<V>;
    });
  };
  return freeze(
    readSafely("invalid-options", "events", () => byEvent.flatMap(framesOf)),
    true,
  );
}
