import type { ReactNode } from "react";
import { problemWith, setupOf } from "../../shared/draft";
import type { RoomInfo } from "../../shared/protocol";
import { Choice } from "../table/choice";

interface Props {
  readonly room: RoomInfo;
  /** The first words on each button, such as "Next deal". */
  readonly action: string;
  readonly onDeal: (withBots: boolean) => void;
}

/** The ways to deal that the rules allow: to those who are seated, or with bots in the empty seats. */
export function DealButtons({ room: { seats, draft, snapshot }, action, onDeal }: Props): ReactNode {
  const taken = seats.filter(({ name }) => name).length;
  const empty = seats.length - taken;
  const problemFor = (players: number): string | null =>
    players < 2 ? "A deal needs at least 2 players" : problemWith({ ...setupOf(draft), players });
  const problem = snapshot ? snapshot.whyNoNextDeal?.message : problemFor(taken);
  const deal = (words: string, withBots: boolean): ReactNode => (
    <Choice className="button primary" legal onChoose={() => onDeal(withBots)}>
      {words}
    </Choice>
  );
  return (
    <>
      {problem ? (
        <small>
          {problem}. {snapshot && "Under Seats, you can add a seat or a bot, or give up your own seat."}
        </small>
      ) : (
        deal(empty > 0 ? `${action} with ${taken} players` : action, false)
      )}
      {empty > 0 &&
        !problemFor(seats.length) &&
        deal(`${action} with ${empty === 1 ? "a bot" : "bots"}`, true)}
    </>
  );
}
