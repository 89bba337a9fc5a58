import { freeze } from "immer";
import * as v from "valibot";
import type { Card } from "../cards/card";
import { CARD_LIMIT } from "../cards/pack";
import { SPOTS, type Spot } from "../cards/spots";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import type { MoveFields } from "../core/engine";
import { partsOf } from "../core/parts";
import { copyJson } from "../core/validation/json";
import { card, listOf, oneOf, type Reader, reader, someFields, text, whole } from "../core/validation/schema";
import { withoutChoice } from "../core/variants/choices";
import { type ChoiceDescription, questionFor } from "./describe-choice";
import { type FormatterOptions, wordsIn } from "./words";

/** One thing that a player touches: a card, a face-down slot, a spot of Kings Corner, or a variant's choice. */
export type Picked =
  { readonly card: Card } | { readonly slot: number } | { readonly spot: Spot } | { readonly choice: string };

/** What some picks can become. */
export interface Selection<G extends GameTypes> {
  /** The picks that can follow, on the way to a legal move. */
  readonly next: readonly Picked[];
  /** The legal moves that the picks spell in full. */
  readonly moves: readonly G["move"][];
  /** The question to ask, if the picks spell a move except for its choice. The answer is the next pick. */
  readonly question?: ChoiceDescription;
}

const readPicks: Reader<readonly Picked[]> = /* @__PURE__ */ reader(() => {
  const pick = v.pipe(
    someFields<object>({ card: card(), slot: whole(0), spot: oneOf(SPOTS), choice: text() }),
    v.check((fields) => Object.keys(fields).length === 1, "one of a card, a slot, a spot and a choice"),
  );
  return v.pipe(
    listOf(pick as v.GenericSchema<unknown, Picked>),
    v.maxLength(CARD_LIMIT, `a list of at most ${CARD_LIMIT}`),
  );
});

function keyOf(pick: Picked): string {
  return Object.entries(pick).join();
}

/** The picks that spell a move, stage by stage. Within a stage they come in any order. */
function stagesOf(move: Readonly<Record<string, unknown>>, fields: MoveFields): Picked[][] {
  const stages = Object.entries(fields).map(([name, kind]): Picked[] => {
    const value = move[name];
    if (value === undefined) return [];
    if (kind === "cards") return (value as Card[]).map((one) => ({ card: one }));
    if (typeof kind === "string") return [{ card: value as Card }];
    return [typeof kind === "number" ? { slot: value as number } : { spot: value as Spot }];
  });
  if (typeof move.choice === "string") stages.push([{ choice: move.choice }]);
  return stages.filter((stage) => stage.length > 0);
}

/** The picks that may come next for one move. The list is empty if the move is complete, and `undefined` if the picks do not lead to it. */
function following(stages: Picked[][], keys: readonly string[]): Picked[] | undefined {
  for (const key of keys) {
    const index = stages[0]?.findIndex((pick) => keyOf(pick) === key) ?? -1;
    if (index < 0) return undefined;
    stages[0]!.splice(index, 1);
    if (stages[0]!.length === 0) stages.shift();
  }
  return stages[0] ?? [];
}

/**
 * Turns a player's selection into a move. Cards come in any order, and a card that is held twice is picked twice.
 * In Kings Corner a card or a spot comes first, then where it goes. A variant's choice comes last, and is
 * filled in if it has only one possible answer. `options` give the words of the `question`. With no picks,
 * `moves` are those that need none, such as `pickUp` and `endTurn`. Picks that lead to no legal move give two
 * empty lists.
 *
 * @example
 * ```ts
 * import { palace, select } from "cardshed";
 *
 * const state = palace.fromPosition({
 *   players: [{ hand: ["7H", "7S", "9D"] }, { hand: ["5C"] }],
 * });
 * const { next, moves } = select(palace, palace.viewFor(state, 0), [{ card: "7S" }]);
 * console.log(next, moves.map(palace.formatMove)); // [{ card: "7H" }] ["play 7S"]
 * ```
 */
export function select<G extends GameTypes>(
  game: Game<G>,
  view: NoInfer<G>["view"],
  picks: readonly Picked[] = [],
  options: FormatterOptions<NoInfer<G>> = {},
): Selection<G> {
  const { engine, read, legality } = partsOf(game);
  const checked = read.view(view);
  wordsIn(options);
  const keys = readPicks(copyJson(picks, "invalid-options", "picks"), "invalid-options", "picks").map(keyOf);
  const next = new Map<string, Picked>();
  const moves: G["move"][] = [];
  const lackingChoice: G["move"][] = [];
  for (const move of legality.legalMoves(checked)) {
    const rest = following(stagesOf(move as Record<string, unknown>, engine.moveFields[move.type]!), keys);
    if (rest?.length === 0) moves.push(move);
    else if (rest && "choice" in rest[0]!) lackingChoice.push(move);
    else for (const pick of rest ?? []) next.set(keyOf(pick), pick);
  }

  // Picks can spell two moves at once, such as playing a face-up card and picking it up with the pile.
  const asking = lackingChoice.filter((move) =>
    lackingChoice.some((other) => other !== move && other.type === move.type),
  );
  moves.push(...lackingChoice.filter((move) => !asking.includes(move)));
  for (const { choice } of asking) next.set(keyOf({ choice: choice! }), { choice: choice! });
  const question = asking[0] && questionFor(game, checked, withoutChoice(asking[0]), options);
  return freeze({ next: [...next.values()], moves, ...(question && { question }) }, true);
}
