import { type Card, createFormatter, type Palace, type Selection, select } from "cardshed";
import type { ReactNode } from "react";
import { cardCount, wordsWith } from "../../shared/words";
import { ACES_HIGH, type Held, sorted, withKeys } from "../cards/held";
import { ignoreSecondTap } from "../double-tap";
import type { BoardProps } from "../table/board-props";
import { Choice } from "../table/choice";
import { Hand, OwnCard, type Picker } from "../table/hand";
import { Prompt } from "../table/prompt";
import { Question } from "../table/question";
import { useSelection } from "../table/use-selection";
import { adviceFor } from "./advice";
import { prospectsOf, withFellows } from "./picking";
import { Slots } from "./slots";

type Cards = readonly Held<Card>[];

/** The viewer's cards in play. A lone card is played at once; one that could take others along waits for them. */
export function Playing(props: BoardProps<Palace> & { seat: number }): ReactNode {
  const { game, view, layout, names, attempt, say, seat } = props;
  const [selection, setSelected] = useSelection<Cards>(view);
  const selected = selection ?? [];
  const hand = withKeys(view.hand);
  const cardsOf = (held: Cards): Card[] => held.map(({ card }) => card);
  const has = (held: Cards, { key }: Held<Card>): boolean => held.some((other) => other.key === key);
  const chosen = cardsOf(selected);
  const now = prospectsOf(game, view, chosen);
  const words = wordsWith(names);
  const label = createFormatter(game, words).move;
  const pickUp = { type: "pickUp", player: seat } as const;
  const [asking, setAsking] = useSelection<readonly Card[]>(view);
  const spell = (cards: readonly Card[], ...choice: { choice: string }[]): Selection<Palace> =>
    select(game, view, [...cards.map((card) => ({ card })), ...choice], words);
  const play = (cards: readonly Card[], ...choice: { choice: string }[]): void => {
    const { moves, question } = spell(cards, ...choice);
    setAsking(question ? cards : null);
    if (question) ignoreSecondTap();
    else attempt(moves.find(({ type }) => type === "play") ?? { type: "play", player: seat, cards });
  };

  // A move names cards, not places. A face-up card goes only with the whole hand, so that it is not taken for a twin.
  const withHand = (held: Cards): Cards => [...hand.filter((one) => !has(held, one)), ...held];
  const leadsOn = (before: Cards, { card }: Held<Card>): boolean =>
    (before === selected ? now : prospectsOf(game, view, cardsOf(before))).more.includes(card);
  const picker: Picker = {
    selected,
    isLegal: (held) => has(selected, held) || leadsOn(has(hand, held) ? selected : withHand(selected), held),
    pick(held) {
      say(null);
      const inHand = has(hand, held);
      if (has(selected, held))
        return setSelected(
          selected.filter((other) => other.key !== held.key && (!inHand || has(hand, other))),
        );
      const before = [selected, []]
        .map((some) => (inHand ? some : withHand(some)))
        .find((some) => leadsOn(some, held));
      if (!before) return inHand || hand.length === 0 ? play([held.card]) : say("Your hand goes first");
      const cards = cardsOf([...before, held]);
      const { more, others } = prospectsOf(game, view, cards);
      // Jumping in is a race, so one press plays the whole set.
      if (!game.toAct(view).includes(seat)) return play(withFellows(game, view, cards));
      if (cards.length === 1 && more.length + others.length === 0) return play(cards);
      setSelected([...before, held]);
    },
  };

  const faceUp = (slot: number): ReactNode => {
    const card = layout.players[seat]!.faceUp[slot];
    return card && <OwnCard held={{ key: `slot ${slot}`, card }} picker={picker} />;
  };
  const { next } = select(game, view);
  const faceDown = (slot: number, card: ReactNode): ReactNode => (
    <Choice
      label={`Face-down card ${slot + 1}`}
      legal={next.some((pick) => "slot" in pick && pick.slot === slot)}
      onChoose={() => attempt({ type: "flip", player: seat, slot })}
    >
      {card}
    </Choice>
  );
  const action = (words: string, legal: boolean, main: boolean, onChoose: () => void): ReactNode => (
    <Choice key={words} className={legal && main ? "button primary" : "button"} {...{ legal, onChoose }}>
      {words}
    </Choice>
  );
  const all = chosen.length > 0 ? withFellows(game, view, chosen) : [];
  const onlyWay = now.others.length === 1 && !now.playable && (chosen.length > 0 || next.length === 0);
  // A pick-up is on offer even when it is refused, to learn why.
  const explain = chosen.length === 0 && !now.others.some(({ type }) => type === "pickUp");

  return (
    <>
      <Prompt advice={adviceFor(game, view, seat)}>
        {all.length > chosen.length && action(`Play all ${all.length}`, true, true, () => play(all))}
        {chosen.length > 0 &&
          !onlyWay &&
          action(`Play ${cardCount(chosen.length)}`, now.playable, true, () => play(chosen))}
        {now.others.map((move) => action(label(move), true, onlyWay, () => attempt(move)))}
        {explain && action(label(pickUp), false, false, () => attempt(pickUp))}
      </Prompt>
      <Slots layout={layout} seat={seat} up={faceUp} down={faceDown} />
      <Hand seat={seat} cards={sorted(withKeys(layout.hand), ACES_HIGH)} picker={picker} />
      {asking && (
        <Question
          asked={spell(asking).question!}
          onAnswer={(choice) => play(asking, { choice })}
          onCancel={() => setAsking(null)}
        />
      )}
    </>
  );
}
