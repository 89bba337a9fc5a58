import { kingsCorner, palace, seededRandom } from "cardshed";
import { chips } from "../released/1.1.0/variants/chips";
import { declaredJoker } from "../released/1.1.0/variants/declared-joker";
import { fourGoesAnywhere } from "../released/1.1.0/variants/four-goes-anywhere";
import { jokerAttacks } from "../released/1.1.0/variants/joker-attacks";
import { jokerPicksVictim } from "../released/1.1.0/variants/joker-picks-victim";
import { layDrawnCard } from "../released/1.1.0/variants/lay-drawn-card";
import { nineSwapsHands } from "../released/1.1.0/variants/nine-swaps-hands";
import { noKingOnSide } from "../released/1.1.0/variants/no-king-on-side";
import { noSpecialFinish } from "../released/1.1.0/variants/no-special-finish";
import { partnerships } from "../released/1.1.0/variants/partnerships";
import { runsInSuit } from "../released/1.1.0/variants/runs-in-suit";

/** Each example variant, plugged into its game, with the rules that it needs. */
export const EXAMPLES = [
  ...[
    declaredJoker,
    fourGoesAnywhere,
    jokerAttacks,
    jokerPicksVictim,
    layDrawnCard,
    nineSwapsHands,
    noSpecialFinish,
    runsInSuit,
  ].map((variant) => ({ name: variant.name, game: palace.withVariants(variant), rules: { jokers: 2 } })),
  ...[chips, noKingOnSide, partnerships].map((variant) => ({
    name: variant.name,
    game: kingsCorner.withVariants(variant),
    rules: {},
  })),
];

export const plugged = (game, hooks) => game.withVariants({ name: "test", ...hooks });

/** A game with a variant that uses every hook and action, in ways that are arbitrary but repeatable. */
export function withChaos(game) {
  const plays = ({ viewer, hand, players }, { moves }) => {
    const own = [...hand, ...players[viewer].faceUp.filter(Boolean)].reverse();
    return (moves + viewer) % 7 === 0 && own.length > 0 ? [own.slice(0, 3), own.slice(-1)] : [];
  };
  return game.withVariants({
    name: "chaos",
    data: () => ({ moves: 0 }),
    fits: ({ cards, card = cards[0], pile }, usual, { moves }) =>
      ((card.charCodeAt(1) + pile.length + moves) % 5 === 0) !== usual,
    ...(game === palace && { plays }),
    choices: (_view, { type }, { moves }) => ((moves + type.length) % 6 === 0 ? ["a", "B"] : []),
    allow: (view, move, { moves }) =>
      (JSON.stringify(move).length + view.hand.length + moves) % 4 > 0 || "Not now",
    afterMove(state, _move, actions) {
      const random = seededRandom(actions.data.moves);
      const seat = () => Math.floor(random() * state.players.length);
      actions.setData({ moves: actions.data.moves + 1 });
      if (random() < 0.1) actions.draw(seat(), 2);
      if (random() < 0.05) actions.pickUp?.(seat());
      if (random() < 0.15) actions.burn?.();
      if (random() < 0.1) actions.discard?.(state.pile.slice(-2));
      const [owner, taker] = [seat(), seat()];
      if (random() < 0.05) actions.takeUp?.(owner, state.players[owner].faceUp.filter(Boolean).slice(1));
      if (random() < 0.1 && state.phase === "play")
        actions.give(owner, taker, state.players[owner].hand.slice(0, 2));
      if (random() < 0.1) actions.swapHands(seat(), seat());
      if (random() < 0.1) actions.reverse?.();
      if (random() < 0.1) actions.skip?.(seat());
      if (random() < 0.2) actions.setTurn(actions.seatAfter(seat()));
      if (random() < 0.2) actions.setTurn(seat());
      if (random() < 0.2) actions.emit({ played: actions.played });
    },
    points: (_state, usual, { moves }) => usual.map((points) => points + moves),
    places: (_state, usual) => [...usual].reverse(),
  });
}
