import { type ReactNode, useMemo } from "react";
import { KITS } from "../../shared/games";
import { randomHex } from "../../shared/protocol";
import { openSitting } from "../../shared/sitting";
import { ignoreSecondTap } from "../double-tap";
import { SOLO } from "../routes";
import { readSave, SAVE, writeSave } from "../solo/save-format";
import { remember, useRecalled } from "../storage";
import { BotSelect } from "./bot-select";
import type { Menu } from "./choices";
import { type Options, Select } from "./select";

const PACES: Options<number> = [
  [900, "Relaxed"],
  [450, "Brisk"],
  [0, "Instant"],
];

interface Props extends Menu {
  readonly disabled: boolean;
  readonly onDealt?: (() => void) | undefined;
}

/** Picks the opponents for a game alone, or goes back to the saved one. */
export function AloneForm({ setup, choices, change, disabled, onDealt }: Props): ReactNode {
  const text = useRecalled(SAVE);
  const saved = useMemo(() => (text === null ? null : readSave(text)), [text]);
  const { pace } = choices;
  const bots = Array.from({ length: setup.players - 1 }, (_, i) => {
    const picked = choices.bots[i] ?? "";
    return KITS[setup.game].bots.has(picked) ? picked : "greedy";
  });
  const deal = (): void => {
    ignoreSecondTap();
    remember(SAVE, writeSave({ id: randomHex(9), sitting: openSitting(setup), bots, pace }));
    location.hash = SOLO;
    onDealt?.();
  };
  const changePace = (next: number): void => {
    if (saved?.solo) remember(SAVE, writeSave({ ...saved.solo, pace: next }));
    change({ pace: next });
  };
  return (
    <section className="panel">
      <h2>Alone</h2>
      {[...bots.entries()].map(([i, bot]) => (
        <BotSelect
          key={i}
          label={`Opponent ${i + 1}`}
          game={setup.game}
          bot={bot}
          onChange={(next) => change({ bots: { ...choices.bots, [i]: next! } })}
        />
      ))}
      <Select label="Pace" options={PACES} value={pace} onChange={changePace} />
      {saved?.problem && <p role="alert">{saved.problem} It is kept until you discard it.</p>}
      <button type="button" className="button primary" disabled={disabled} onClick={deal}>
        {saved ? "Discard the saved game and deal" : "Deal"}
      </button>
      {saved?.solo && (
        <a className="button" href={SOLO}>
          Back to your game of {KITS[saved.solo.sitting.setup.game].title}
        </a>
      )}
    </section>
  );
}
