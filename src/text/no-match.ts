// Says why some typed text means no legal move, or more than one.
import { type Card, isCard, type Rank } from "../cards/card";
import { filled } from "../cards/lists";
import { SPOTS } from "../cards/spots";
import { aRank, listed, RANK_NAMES, rankName } from "../cards/text";
import type { Message } from "../core/api/messages";
import type { GameTypes, MoveCheck } from "../core/api/types";
import { type BareRefusal, refuse } from "../core/text/refusal";
import type { TextReason } from "../errors/reason";
import type { AnyView } from "../frontend/any-game";
import { findCards } from "./match-moves";
import type { Meaning } from "./typed-words";

/** The English of the refusals that only `readMove` gives. */
export const TEXT_MESSAGES: { readonly [R in TextReason as R["kind"]]: Message<R> } = {
  "text-too-long": ({ limit }) => `A move has at most ${limit} characters`,
  "text-not-understood": ({ found }) =>
    `${found || "That"} is not a move: name your cards, or say what you want to do`,
  "rank-not-held": ({ rank, count }) =>
    `You do not have ${count === 1 ? aRank(rank) : `${RANK_NAMES[count - 2] ?? count} ${rankName(rank)}s`}`,
  "fits-nowhere": ({ card }, words) => `${words.card(card)} cannot be played anywhere`,
  "no-such-move": ({ found }) => `${found} is not a move that you can make now`,
  "ambiguous-move": ({ moves, more }) =>
    `That could mean ${listed([...moves.map((move) => `"${move}"`), ...(more > 0 ? [`${more} more`] : [])], "or")}`,
};

function heldCards(view: AnyView): Card[] {
  const player = view.players[view.viewer!]!;
  return [...view.hand, ...("faceUp" in player ? filled(player.faceUp) : [])];
}

/** The type of move that a meaning most likely asks for in this game and phase. */
function typeFor({ types, cards }: Meaning, view: AnyView): string | undefined {
  const ofCards = view.phase === "arrange" ? "arrange" : "play";
  if (types === undefined) return cards.length > 0 ? ofCards : "movePile";
  return cards.length > 0 && types.includes(ofCards) ? ofCards : types[0];
}

/**
 * Why a meaning stands for no legal move. It builds the move that the player had in mind and has the rules `check`
 * it. The result is `undefined` if too little was said to build one.
 */
export function whyNoMatch(
  meaning: Meaning,
  view: AnyView,
  check: (move: object) => MoveCheck<GameTypes>,
): BareRefusal | undefined {
  const type = typeFor(meaning, view);
  const held = heldCards(view);
  const all = meaning.all ? held.filter((card) => card[0] === meaning.cards[0]) : [];
  const named = all.length > 0 ? all : meaning.cards;
  const found = findCards(named, held);
  const rank = named.find((name, i): name is Rank => found[i] === undefined && !isCard(name));
  if (rank && type !== "movePile") {
    const count = named.filter((name) => name[0] === rank).length;
    return refuse("not-available", { kind: "rank-not-held", rank, count });
  }

  const cards = named.map((name, i) => found[i] ?? (name as Card));
  const { from, to, onto, slot = 0 } = meaning;
  if (onto !== undefined || (type === "arrange" && view.phase !== "arrange")) return undefined;
  const isNowhere = view.game === "kings-corner" && type === "play" && to === undefined;
  if (view.game === "kings-corner" && cards.length > 1) return undefined;
  const result = check({
    type,
    player: view.viewer,
    cards,
    faceUp: cards,
    card: cards[0],
    from,
    to: isNowhere ? SPOTS[0] : to,
    slot,
  });
  const isIncomplete = (cards.length === 0 || type === "movePile") && meaning.slot === undefined;
  if (result.ok || (result.code === "malformed-move" && isIncomplete)) return undefined;
  return isNowhere && result.code === "does-not-fit"
    ? refuse(result.code, { kind: "fits-nowhere", card: cards[0]! })
    : result;
}
