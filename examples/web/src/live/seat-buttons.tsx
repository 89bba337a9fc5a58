import type { ReactNode } from "react";
import { SUBSTITUTE } from "../../shared/games";
import type { Request, RoomInfo } from "../../shared/protocol";

/** The id of the sheet that holds a room's seats. */
export const SEATS_SHEET = "seats";

interface Props {
  readonly room: RoomInfo;
  readonly send: (request: Request) => void;
}

/** What the viewer can do about the seats when that matters more than their cards; otherwise `null`. */
export function seatButton({ room, send }: Props, acting: readonly number[]): ReactNode {
  const { seat, seats, idle, waiting } = room;
  const setBot = (at: number, bot: string | null, words: string): ReactNode => (
    <button type="button" className="button" onClick={() => send({ type: "bot", seat: at, bot })}>
      {words}
    </button>
  );
  if (seat === null) {
    const full = seats.every(({ name }) => name);
    const asking = waiting.some(({ you }) => you) ? "You have asked for a seat" : "Ask to play";
    return (
      <button type="button" className="button" popoverTarget={SEATS_SHEET}>
        {full ? asking : "A seat is free"}
      </button>
    );
  }
  if (seats[seat]!.bot) return setBot(seat, null, "I am back: stop the bot");
  const missed = acting.find((at) => (seats[at]!.away || idle.includes(at)) && !seats[at]!.bot);
  if (missed === undefined || acting.includes(seat)) return null;
  return setBot(missed, SUBSTITUTE, "Let a bot stand in");
}
