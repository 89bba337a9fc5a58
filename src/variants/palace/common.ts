// What several of Palace's variants ask of a card, a move or a table.
import { isInPack } from "../../cards/pack";
import { aRank, rankName } from "../../cards/text";
import type { Card, Palace, PalaceMove, PalaceView, Rank, Variant, Words } from "../../index";

/** "A joker", to start a sentence. */
export function startWith(rank: Rank): string {
  return `A${aRank(rank).slice(1)}`;
}

/** The rank that lands with these cards: a set has one, and a run lands by its last card. */
export function landing(cards: readonly Card[]): Rank | undefined {
  return cards[cards.length - 1]?.[0] as Rank | undefined;
}

/** The rank that a move would land by being played. A flip has none yet. */
export function rankPlayed(move: PalaceMove): Rank | undefined {
  return move.type === "play" ? landing(move.cards) : undefined;
}

/** The cards among these that have the rank which lands. */
export function landingCards(cards: readonly Card[]): Card[] {
  return cards.filter((card) => card[0] === landing(cards));
}

/** The other seats that are still in, as choices. */
export function otherSeats({ players, viewer, out, resigned = [] }: PalaceView): string[] {
  const gone = [viewer, ...out, ...resigned.map(({ player }) => player)];
  return [...players.keys()].filter((seat) => !gone.includes(seat)).map(String);
}

/** The label of a choice that is a seat. */
export function seatLabel({ choice }: { readonly choice: string }, { name }: Words): string {
  return name(Number(choice));
}

/** The hooks of a variant that gives one rank an effect. It suits only a pack that has the rank. */
export function specialRank(rank: Rank): Required<Pick<Variant<Palace, unknown>, "suits" | "hasEffect">> {
  return {
    suits: ({ rules }) =>
      isInPack(rank, rules) || `The pack has no ${rankName(rank)}s: add them, or choose another card`,
    hasEffect: (card) => card[0] === rank,
  };
}
