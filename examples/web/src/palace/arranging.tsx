import type { Card, Palace } from "cardshed";
import type { ReactNode } from "react";
import * as v from "valibot";
import { cardCount } from "../../shared/words";
import { ACES_HIGH, type Held, sorted, withKeys } from "../cards/held";
import { stored } from "../storage";
import type { BoardProps } from "../table/board-props";
import { Choice } from "../table/choice";
import { Hand, OwnCard, type Picker } from "../table/hand";
import { Prompt } from "../table/prompt";
import { Slots } from "./slots";

/** A swap that is not yet a move: the cards that it was begun with, and the key of the one in each slot. */
const swap = stored("swap", v.object({ dealt: v.string(), keys: v.array(v.nullable(v.string())) }), {
  dealt: "",
  keys: [],
});

/** The viewer's cards before play: each press moves one between hand and table, until they say "Ready". */
export function Arranging({
  game,
  view,
  attempt,
  say,
  seat,
}: BoardProps<Palace> & { seat: number }): ReactNode {
  const dealtUp = view.players[seat]!.faceUp;
  const all = withKeys([...dealtUp.filter((card) => card !== null), ...view.hand]);
  const dealt = all.map(({ card }) => card).join(" ");
  const asDealt = { dealt, keys: dealtUp.map((card, slot) => (card ? all[slot]!.key : null)) };
  const draft = swap.use();
  const { keys } = draft.dealt === dealt && draft.keys.length === dealtUp.length ? draft : asDealt;
  const slots = keys.map((key) => all.find((held) => held.key === key) ?? null);
  const put = (slot: number, key: string | null): void =>
    swap.update(() => ({ dealt, keys: keys.with(slot, key) }));
  const slotOf = ({ key }: Held<Card>): number => slots.findIndex((held) => held?.key === key);
  const free = slots.indexOf(null);

  const picker: Picker = {
    selected: [],
    isLegal: (held) => (slotOf(held) < 0 ? free >= 0 : free < 0),
    pick(held) {
      say(null);
      if (slotOf(held) >= 0) put(slotOf(held), null);
      else if (free >= 0) put(free, held.key);
      else say("Take a face-up card into your hand first, to make room");
    },
  };
  const move = { type: "arrange", player: seat, faceUp: slots.flatMap((held) => held?.card ?? []) } as const;
  const hand = all.filter((held) => slotOf(held) < 0);
  const advice =
    free < 0
      ? "To swap, press a face-up card and then one in your hand. Or keep these."
      : `Press ${cardCount(slots.length - move.faceUp.length)} in your hand to lie face up`;

  return (
    <>
      <Prompt advice={advice}>
        <Choice
          className="button primary"
          legal={game.checkMove(view, move).ok}
          onChoose={() => attempt(move)}
        >
          Ready
        </Choice>
      </Prompt>
      <Slots
        layout={view}
        seat={seat}
        up={(slot) => slots[slot] && <OwnCard held={slots[slot]} picker={picker} />}
      />
      <Hand seat={seat} cards={sorted(hand, ACES_HIGH)} picker={picker} />
    </>
  );
}
