import { type Card, type Palace, type PalaceSituation, rankOf } from "cardshed";
import type { ReactNode } from "react";
import { cardCount } from "../../shared/words";
import { ACES_HIGH, type Held, sorted, withKeys } from "../cards/held";
import type { BoardProps } from "../table/board-props";
import { Choice } from "../table/choice";
import { Hand, OwnCard, type Picker } from "../table/hand";
import { Prompt } from "../table/prompt";
import { useSelection } from "../table/use-selection";
import { adviceFor } from "./advice";
import { OtherMoves } from "./other-moves";
import { Slots } from "./slots";

/** The viewer's cards in play. A lone card is played at once; one of a set waits for its fellows. */
export function Playing(props: BoardProps<Palace> & { seat: number }): ReactNode {
  const { game, view, moves, attempt, say, seat } = props;
  const [selection, select] = useSelection<readonly Held<Card>[]>(view);
  const selected = selection ?? [];
  const jumping = !game.toAct(view).includes(seat);
  const plays = moves.flatMap((move) => (move.type === "play" ? [move.cards] : []));
  const play = (cards: readonly Card[]): void => attempt({ type: "play", player: seat, cards });
  const largestWith = (card: Card): readonly Card[] =>
    plays.filter((cards) => cards.includes(card)).sort((a, b) => b.length - a.length)[0] ?? [];

  // A move names cards, not places: pressing a table card must not play its twin from the hand.
  const isTwin = (zone: PalaceSituation["zone"], card: Card): boolean =>
    zone !== "hand" && view.hand.includes(card);

  const pickerFor = (zone: PalaceSituation["zone"]): Picker => ({
    selected,
    isLegal: ({ card }) => !isTwin(zone, card) && largestWith(card).length > 0,
    pick(held) {
      const { card, key } = held;
      if (isTwin(zone, card)) return say("Your hand goes first");
      // Jumping in is a race, so one press plays the whole set.
      if (jumping && largestWith(card).length > 0) return play(largestWith(card));
      if (largestWith(card).length < 2) return play([card]);
      say(null);
      const others = selected.filter((other) => other.key !== key);
      if (others.length < selected.length) return select(others);
      select([...others.filter((other) => rankOf(other.card) === rankOf(card)), held]);
    },
  });
  const chosen = selected.map(({ card }) => card);
  const all = chosen[0] ? largestWith(chosen[0]) : [];

  const faceUp = (slot: number): ReactNode => {
    const card = view.players[seat]!.faceUp[slot];
    return card && <OwnCard held={{ key: `slot ${slot}`, card }} picker={pickerFor("faceUp")} />;
  };
  const faceDown = (slot: number, card: ReactNode): ReactNode => (
    <Choice
      label={`Face-down card ${slot + 1}`}
      legal={moves.some((move) => move.type === "flip" && move.slot === slot)}
      onChoose={() => attempt({ type: "flip", player: seat, slot })}
    >
      {card}
    </Choice>
  );

  return (
    <>
      <Prompt advice={adviceFor(game, view, seat, moves)}>
        {all.length > chosen.length && (
          <Choice className="button primary" legal onChoose={() => play(all)}>
            Play all {all.length}
          </Choice>
        )}
        {chosen.length > 0 && (
          <Choice className="button primary" legal onChoose={() => play(chosen)}>
            Play {cardCount(chosen.length)}
          </Choice>
        )}
        {chosen.length === 0 && <OtherMoves {...props} />}
      </Prompt>
      <Slots view={view} seat={seat} up={faceUp} down={faceDown} />
      <Hand seat={seat} cards={sorted(withKeys(view.hand), ACES_HIGH)} picker={pickerFor("hand")} />
    </>
  );
}
