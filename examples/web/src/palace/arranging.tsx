import { type Card, type Palace, palace } from "cardshed";
import { type ReactNode, useState } from "react";
import { ACES_HIGH, type Held, sorted, withKeys } from "../cards/held";
import type { BoardProps } from "../table/board-props";
import { Choice } from "../table/choice";
import { Hand, OwnCard, type Picker } from "../table/hand";
import { Prompt } from "../table/prompt";
import { Slots } from "./slots";

/** The viewer's cards before play: each press moves one between hand and table, until they say "Ready". */
export function Arranging({
  view,
  players,
  attempt,
  say,
  seat,
}: BoardProps<Palace> & { seat: number }): ReactNode {
  const dealtUp = view.players[seat]!.faceUp;
  const all = withKeys([...dealtUp.filter((card) => card !== null), ...view.hand]);
  const [slots, setSlots] = useState(() => dealtUp.map((card, slot) => (card ? all[slot]! : null)));
  const slotOf = ({ key }: Held<Card>): number => slots.findIndex((held) => held?.key === key);
  const free = slots.indexOf(null);

  const picker: Picker = {
    selected: [],
    isLegal: (held) => (slotOf(held) < 0 ? free >= 0 : free < 0),
    pick(held) {
      say(null);
      if (slotOf(held) >= 0) setSlots(slots.with(slotOf(held), null));
      else if (free >= 0) setSlots(slots.with(free, held));
      else say("Take a face-up card into your hand first, to make room");
    },
  };
  const move = { type: "arrange", player: seat, faceUp: slots.flatMap((held) => held?.card ?? []) } as const;
  const hand = all.filter((held) => slotOf(held) < 0);

  return (
    <>
      <Prompt view={view} players={players} hint="Choose the cards to lie face up">
        <Choice
          className="button primary"
          legal={palace.checkMove(view, move).ok}
          onChoose={() => attempt(move)}
        >
          Ready
        </Choice>
      </Prompt>
      <Slots
        view={view}
        seat={seat}
        up={(slot) => slots[slot] && <OwnCard held={slots[slot]} picker={picker} />}
      />
      <Hand seat={seat} cards={sorted(hand, ACES_HIGH)} picker={picker} />
    </>
  );
}
