// What several of Palace's variants ask of a card, a move or a table.

import type { Card, Rank } from "../../cards/card";
import { isInPack } from "../../cards/pack";
import { aRank, rankName } from "../../cards/text";
import type { Words } from "../../core/api/messages";
import type { Variant } from "../../core/api/variant";
import { seatsInGame } from "../../core/seats";
import { EFFECTS, type PalaceEffect } from "../../palace/options";
import type { Palace, PalaceMove, PalacePlayer, PalaceView } from "../../palace/types";
import { cardCount } from "../../palace/zones";

/** A rank at the start of a sentence, such as "A joker". */
export function startWith(rank: Rank): string {
  return `A${aRank(rank).slice(1)}`;
}

/** The rank whose effect these cards trigger, which is that of the last card. */
export function lastRank(cards: readonly Card[]): Rank | undefined {
  return cards[cards.length - 1]?.[0] as Rank | undefined;
}

/** The rank whose effect a move would trigger. It is not known for a flip. */
export function rankPlayed(move: PalaceMove): Rank | undefined {
  return move.type === "play" ? lastRank(move.cards) : undefined;
}

/** Those of some cards that have the rank of the last one. */
export function cardsOfLastRank(cards: readonly Card[]): Card[] {
  return cards.filter((card) => card[0] === lastRank(cards));
}

/** The other seats that are still in, as choices. */
export function otherSeats(view: PalaceView): string[] {
  return seatsInGame(view, view.out)
    .filter((seat) => seat !== view.viewer)
    .map(String);
}

/** Whether a move plays the last cards that its player has. Nobody goes out while there is a stock. */
export function playsLastCards({ stock, players }: PalaceView, move: PalaceMove): boolean {
  const player = players[move.player] as PalacePlayer;
  return move.type === "play" && stock.length === 0 && cardCount(player) === move.cards.length;
}

/** The cards of the player whose seat a move chooses. */
export function chosenPlayer({ players }: PalaceView, { choice }: PalaceMove): PalacePlayer {
  return players[Number(choice)] as PalacePlayer;
}

/** Names some effects of a rank, for a `replaces` hook. By default it names all that act once a card has been played. */
export function effectNames(
  rank: Rank,
  effects: readonly PalaceEffect[] = EFFECTS.filter((effect) => effect !== "wild"),
): string[] {
  return effects.map((effect) => `specials.${rank}.${effect}`);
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
