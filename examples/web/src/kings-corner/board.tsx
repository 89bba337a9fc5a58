import { type Card, type KingsCorner, type KingsCornerMove, type Spot, select } from "cardshed";
import type { ReactNode } from "react";
import { ACES_LOW, type Held, sorted, withKeys } from "../cards/held";
import type { BoardProps } from "../table/board-props";
import { Choice } from "../table/choice";
import { Hand, type Picker } from "../table/hand";
import { Opponents } from "../table/opponents";
import { Prompt } from "../table/prompt";
import { useSelection } from "../table/use-selection";
import { costOfEnding } from "./late-kings";
import { Layout } from "./layout";

/** What is about to be moved: a card of the hand, or a pile. */
type Source = Held<Card> | Spot;

function moveOf(player: number, source: Source, to: Spot): KingsCornerMove {
  return typeof source === "string"
    ? { type: "movePile", player, from: source, to }
    : { type: "play", player, card: source.card, to };
}

/** A game of Kings Corner: press a card or a pile, then the place for it. */
export function KingsCornerBoard(props: BoardProps<KingsCorner>): ReactNode {
  const { game, view, layout, attempt, say } = props;
  const [source, setSource] = useSelection<Source>(view);
  const held = typeof source === "string" ? null : source;
  // A spectator's moves are refused whichever seat they name.
  const player = view.viewer ?? 0;
  const choose = (chosen: Source | null): void => {
    say(null);
    setSource(chosen);
  };

  const first = select(game, view);
  const { next } = source
    ? select(game, view, [typeof source === "string" ? { spot: source } : { card: source.card }])
    : first;
  const picker: Picker = {
    selected: held ? [held] : [],
    isLegal: ({ card }) => first.next.some((start) => "card" in start && start.card === card),
    pick: (other) => choose(other.key === held?.key ? null : other),
  };
  const isLegal = (spot: Spot): boolean => next.some((step) => "spot" in step && step.spot === spot);
  const pick = (spot: Spot): void => {
    if (source === spot) choose(null);
    else if (source) attempt(moveOf(player, source, spot));
    else if (view.piles[spot].length > 0) choose(spot);
  };

  const canEnd = first.moves.length > 0;
  const stuck = canEnd && first.next.length === 0;
  const advice = stuck
    ? "Your turn: nothing fits, so end your turn."
    : "Your turn: pick a card or a pile to move.";
  const { penalty } = view.players[player]!;
  const charge = canEnd ? costOfEnding(game, view, player) : 0;
  const paid = penalty ? ` Late kings have cost you ${penalty}.` : "";
  const cost = charge > 0 ? ` Keeping a king now costs ${charge}.` : paid;
  return (
    <>
      <Opponents {...props} />
      <Layout
        layout={layout}
        selected={typeof source === "string" ? source : null}
        isLegal={isLegal}
        pick={pick}
      />
      <Prompt advice={source ? "Now pick the place for it" : advice + cost}>
        <Choice
          className={stuck ? "button primary" : "button"}
          legal={canEnd}
          onChoose={() => attempt({ type: "endTurn", player })}
        >
          End turn{charge > 0 && ` (costs ${charge})`}
        </Choice>
      </Prompt>
      {view.viewer !== null && (
        <Hand seat={player} cards={sorted(withKeys(layout.hand), ACES_LOW)} picker={picker} />
      )}
    </>
  );
}
