import { mergeRules } from "cardshed";
import { type ReactNode, useState } from "react";
import { KITS } from "../../shared/games";
import type { RoomInfo } from "../../shared/protocol";
import { problemWith, type Setup } from "../../shared/setup";
import { HouseRules } from "../home/house-rules";
import { Rules } from "../table/guide";
import { Seats } from "./seats";
import type { RoomLink } from "./use-room";

/** A room before its first deal. Any player can change the seats and the house rules. */
export function Lobby({ room, busy, notice, send }: RoomLink & { readonly room: RoomInfo }): ReactNode {
  // A change stays here until the server has it. One that cannot be dealt is not sent, and can be mended.
  const [draft, setDraft] = useState<Setup | null>(null);
  const problem = draft && problemWith(draft);
  if (draft && !problem && !busy) setDraft(null);
  const setup = draft ?? room.setup;
  const change = (part: Partial<Setup>): void => {
    const next = { ...setup, ...part };
    setDraft(next);
    if (!problemWith(next)) send({ type: "rules", rules: next.rules, variants: next.variants });
  };
  const seated = room.seat !== null;
  return (
    <main className="page">
      <h1>{KITS[setup.game].title}</h1>
      <section className="panel">
        <Seats room={room} send={send} />
        {seated && (
          <button
            type="button"
            className="button primary"
            disabled={problem !== null}
            onClick={() => send({ type: "deal", revision: 0 })}
          >
            Deal
          </button>
        )}
        <p role="alert">{notice}</p>
      </section>
      {seated && (
        <section className="panel">
          <HouseRules
            setup={setup}
            problem={problem}
            onRules={(rules) => change({ rules: mergeRules<Setup["rules"]>(setup.rules, rules) })}
            onVariants={(variants) => change({ variants })}
          />
        </section>
      )}
      <section className="panel" aria-label="Rules">
        <Rules setup={room.setup} />
      </section>
      <a href="/#">Menu</a>
    </main>
  );
}
