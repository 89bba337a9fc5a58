import { rankIndex } from "../../cards/order";
import type { Palace, SeatView } from "../../index";
import { playAction } from "../../learn/palace/actions";
import { palaceEncoding } from "../../learn/palace/encoding";
import { SIZE } from "../../learn/palace/position";
import type { BotContext } from "../bot";
import type { Trait } from "../policy";

const SAMPLES = 16;

/**
 * Rates each play by the chance, given every card seen so far, that the next player cannot follow it. It goes by the
 * options alone, so that its time does not depend on any variant.
 */
export function countsCards(view: SeatView<Palace>, { game, random }: BotContext<Palace>): Trait<Palace> {
  const sample = palaceEncoding.create(view.rules, view.players.length);
  const after = palaceEncoding.create(view.rules, view.players.length);
  sample.load(game.sampleState(view, random));
  const isStuck = (action: number): boolean => {
    sample.redeal(view.viewer, random);
    after.copyFrom(sample);
    after.play(action);
    const row = after.activeRow(after.turn);
    return after.turn !== view.viewer && after.cells[row + SIZE]! > 0 && after.playableRanks(row) === 0;
  };
  const chances = new Map<number, number>();
  return (_, move) => {
    if (move.type !== "play") return 0;
    const action = playAction(rankIndex(move.cards[0]!), move.cards.length);
    if (!sample.isLegal(action)) return 0;
    const chance =
      chances.get(action) ??
      Array.from({ length: SAMPLES }, () => isStuck(action)).filter(Boolean).length / SAMPLES;
    chances.set(action, chance);
    return chance * Math.min(3 + view.pile.length, 8);
  };
}
