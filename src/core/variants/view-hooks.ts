// Joins the hooks that decide one seat's moves. They get only that seat's view.
import type { Card } from "../../cards/card";
import { times } from "../../cards/lists";
import { takeFrom } from "../../cards/pack";
import { fail, shorten } from "../../errors";
import type { Reason } from "../../errors/reason";
import type { GameTypes, SeatView } from "../api/types";
import type { Combined, Variant } from "../api/variant";
import { isChoice } from "../moves/read-move";
import { isIndex } from "../seats";
import { askObjection, askWhether, badAnswer, callHook, listIn } from "./call-hook";
import { dataOf } from "./data";

/** What a seat's hooks may know. */
export interface Knowledge<G extends GameTypes> {
  readonly view: SeatView<G>;
  readonly combined: Combined<G>;
}

/** The choices that come with a move, and the variant that offers them. */
export interface Offer {
  readonly asker: string;
  readonly choices: readonly string[];
}

/** Each kind of hook as one function, or `undefined` if no variant has it. */
export interface ViewHooks<G extends GameTypes> {
  /** `held` are the cards that the sets may name. */
  readonly plays: ((seat: Knowledge<G>, held: readonly Card[]) => Card[][]) | undefined;
  /** The seats that a `plays` hook might serve out of turn. */
  readonly outOfTurn: ((state: G["state"]) => readonly number[]) | undefined;
  readonly choices: ((seat: Knowledge<G>, move: G["move"]) => Offer | undefined) | undefined;
  /** The first reason that an `allow` hook gives against a move. */
  readonly veto: ((seat: Knowledge<G>, move: G["move"], asker?: string) => Reason | undefined) | undefined;
  readonly mayPickUp: ((seat: Knowledge<G>, usual: boolean) => boolean) | undefined;
}

/** The move less its `choice`, if it has one. */
export function withoutChoice<G extends GameTypes>(
  move: G["move"] & { readonly choice?: string },
): G["move"] {
  if (move.choice === undefined) return move;
  const { choice: _, ...fields } = move;
  return fields as G["move"];
}

/** A move as one variant gets it: a variant that has choices of its own sees no other's. */
export function moveFor<G extends GameTypes>(
  variant: Variant<G>,
  move: G["move"],
  asker: string | undefined,
): G["move"] {
  return asker === undefined || asker === variant.name || !variant.choices ? move : withoutChoice(move);
}

function joinPlays<G extends GameTypes>(users: readonly Variant<G>[]): ViewHooks<G>["plays"] {
  return ({ view, combined }, held) => {
    const isHeld = (set: unknown): boolean =>
      Array.isArray(set) && set.length > 0 && !("extra" in takeFrom(held, set));
    const all: Card[][] = [];
    for (const variant of users) {
      if (view.viewer !== view.turn && !seatsServed(variant, view).includes(view.viewer)) continue;
      const answer = callHook(variant, "plays", view, dataOf(view.variantData, variant.name), combined);
      const wanted = "lists of cards from the viewer's hand and face-up cards";
      for (const set of listIn<Card[]>(answer, isHeld) ?? badAnswer(variant, "plays", wanted, answer))
        all.push([...set]);
    }
    return all;
  };
}

/** The seats that a variant's `plays` hook might serve out of turn. */
function seatsServed<G extends GameTypes>(
  variant: Variant<G>,
  { players, variantData }: G["state"] | G["view"],
): number[] {
  if (!variant.outOfTurn) return times(players.length, (seat) => seat);
  const answer = callHook(variant, "outOfTurn", dataOf(variantData, variant.name));
  return (
    listIn(answer, (seat) => isIndex(seat, players.length)) ??
    badAnswer(variant, "outOfTurn", "a list of seats", answer)
  );
}

function joinChoices<G extends GameTypes>(
  users: readonly Variant<G>[],
  takers: readonly Variant<G>[],
): ViewHooks<G>["choices"] {
  return ({ view, combined }, move) => {
    const taker = takers.find((variant) =>
      askWhether(variant, "takesOver", view, move, dataOf(view.variantData, variant.name), combined),
    );
    let offer: Offer | undefined;
    for (const variant of users) {
      if (taker && taker !== variant) continue;
      const answer = callHook(
        variant,
        "choices",
        view,
        move,
        dataOf(view.variantData, variant.name),
        combined,
      );
      const words =
        listIn<string>(answer, isChoice) ?? badAnswer(variant, "choices", "a list of short words", answer);
      if (words.length === 0) continue;
      if (offer)
        fail(
          "invalid-options",
          `${shorten(offer.asker)} and ${shorten(variant.name)} both offer choices for one move`,
        );
      offer = { asker: variant.name, choices: [...new Set(words)] };
    }
    return offer;
  };
}

function joinAllow<G extends GameTypes>(users: readonly Variant<G>[]): ViewHooks<G>["veto"] {
  return ({ view, combined }, move, asker) => {
    for (const variant of users) {
      const data = dataOf(view.variantData, variant.name);
      const text = askObjection(variant, "allow", view, moveFor(variant, move, asker), data, combined);
      if (text !== undefined) return { kind: "variant-veto", variant: variant.name, text: text || null };
    }
    return undefined;
  };
}

function joinMayPickUp<G extends GameTypes>(users: readonly Variant<G>[]): ViewHooks<G>["mayPickUp"] {
  return ({ view }, usual) =>
    users.reduce(
      (sofar, variant) =>
        askWhether(variant, "mayPickUp", view, sofar, dataOf(view.variantData, variant.name)),
      usual,
    );
}

/** The {@link ViewHooks} of some variants. */
export function joinViewHooks<G extends GameTypes>(variants: readonly Variant<G>[]): ViewHooks<G> {
  const [plays, choices, takesOver, allow, mayPickUp] = (
    ["plays", "choices", "takesOver", "allow", "mayPickUp"] as const
  ).map((hook) => variants.filter((variant) => variant[hook]));
  return {
    plays: plays![0] && joinPlays(plays!),
    outOfTurn: plays![0] && ((state) => plays!.flatMap((variant) => seatsServed(variant, state))),
    choices: choices![0] && joinChoices(choices!, takesOver!),
    veto: allow![0] && joinAllow(allow!),
    mayPickUp: mayPickUp![0] && joinMayPickUp(mayPickUp!),
  };
}
