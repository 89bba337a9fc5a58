import { freeze } from "immer";
import type { ViewCard } from "../cards/card";
import type { Place, Transfer } from "../core/api/types";
import { isSealed } from "../core/state/sealed";
import { copyJson, reading } from "../core/validation/json";
import type { KingsCornerView } from "../kings-corner/types";
import type { PalacePlayer, PalaceView } from "../palace/types";
import type { AnyView } from "./any-game";
import { transfers } from "./transfers";

/** Where Palace's cards lie: those fields of a view, which a view has too. */
export interface PalaceLayout
  extends Pick<PalaceView, "game" | "viewer" | "hand" | "stock" | "pile" | "burned"> {
  /** By seat. */
  readonly players: readonly Pick<PalacePlayer<ViewCard>, "hand" | "faceUp" | "faceDown">[];
}

/** Where Kings Corner's cards lie: those fields of a view, which a view has too. */
export interface KingsCornerLayout
  extends Pick<KingsCornerView, "game" | "viewer" | "hand" | "stock" | "piles" | "discarded"> {
  /** By seat. */
  readonly players: readonly { readonly hand: readonly ViewCard[] }[];
}

/** One step of an animation. */
export interface Frame<V extends AnyView = AnyView> {
  /** The card that moves. */
  readonly transfer: Transfer;
  /** The cards as they lie once it has. It is not a view, so no function of a game takes it. */
  readonly layout: { readonly palace: PalaceLayout; readonly "kings-corner": KingsCornerLayout }[V["game"]];
}

type Cards = readonly (ViewCard | null)[];
type Part = { readonly [key: string | number]: unknown };
type Path = readonly (string | number)[];

function only(part: object, fields: readonly string[]): Part {
  return Object.fromEntries(Object.entries(part).filter(([field]) => fields.includes(field)));
}

function layoutOf(view: AnyView): Part {
  const layout = {
    ...only(view, ["game", "viewer", "hand", "stock", "pile", "burned", "piles", "discarded"]),
    players: view.players.map((player) => only(player, ["hand", "faceUp", "faceDown"])),
  };
  // A caller's own copy of a view must not be frozen.
  return freeze(isSealed(view) ? layout : (copyJson(layout, "invalid-state", "view") as Part), true);
}

function pathOf(place: Place): Path {
  if ("player" in place) return ["players", place.player, place.zone];
  return "spot" in place ? ["piles", place.spot] : [place.zone];
}

/** A frozen copy with the list at `path` changed, which shares everything else. */
function changed(part: unknown, [key, ...rest]: Path, change: (cards: Cards) => Cards): unknown {
  if (key === undefined) return Object.freeze(change(part as Cards));
  const copy = Array.isArray(part) ? [...part] : { ...(part as Part) };
  return Object.freeze(Object.assign(copy, { [key]: changed((part as Part)[key], rest, change) }));
}

function taken(cards: Cards, { card, from, to }: Transfer): Cards {
  if ("slot" in from) return cards.map((other, slot) => (slot === from.slot ? null : other));
  // Of equal cards a hand gives its first, and a pile its topmost, unless its bottom card is going on top.
  const index = from.zone === "hand" || to.zone === from.zone ? cards.indexOf(card) : cards.lastIndexOf(card);
  return cards.filter((_, i) => i !== (index < 0 ? cards.length - 1 : index));
}

function laid(cards: Cards, { card, to }: Transfer, viewer: number | null): Cards {
  if ("slot" in to) return cards.map((other, slot) => (slot === to.slot ? card : other));
  return [...cards, to.zone === "hand" && to.player !== viewer ? "??" : card];
}

/**
 * For each of {@link transfers}, where the cards lie after it, to draw between two animations. Each layout shares
 * what did not change with the one before. The last has the next view's cards, except that the view of a finished
 * game shows the hidden ones.
 *
 * @param viewBefore - The view before the first event.
 * @param safeEvents - What `eventsFor` or a snapshot gave that viewer.
 *
 * @example
 * ```ts
 * import { frames, palace } from "cardshed";
 *
 * const state = palace.fromPosition({ players: [{ hand: ["TH", "9D"] }, { hand: ["5C"] }], pile: ["4C"] });
 * const { events } = palace.step(state, { type: "play", player: 0, cards: ["TH"] });
 * frames(palace.viewFor(state, 0), palace.eventsFor(events, 0)).map(({ layout }) => layout.pile.length); // [2, 1, 0]
 * ```
 */
export function frames<V extends AnyView>(
  viewBefore: V,
  safeEvents: readonly { readonly type: string; readonly viewer: number | null }[],
): readonly Frame<V>[] {
  const moved = transfers(viewBefore, safeEvents);
  const { viewer } = viewBefore;
  let layout = reading("invalid-state", "view", () => layoutOf(viewBefore));
  const after = (transfer: Transfer): Frame<V> => {
    const lifted = changed(layout, pathOf(transfer.from), (cards) => taken(cards, transfer));
    layout = changed(lifted, pathOf(transfer.to), (cards) => laid(cards, transfer, viewer)) as Part;
    if (viewer !== null)
      layout = Object.freeze({ ...layout, hand: (layout.players as Part[])[viewer]!.hand });
    return Object.freeze({ transfer, layout }) as unknown as Frame<V>;
  };
  return Object.freeze(reading("invalid-options", "events", () => moved.map(after)));
}
