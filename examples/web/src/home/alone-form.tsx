import type { ReactNode } from "react";
import { setupOf } from "../../shared/draft";
import { charactersOf } from "../../shared/games";
import { ignoreSecondTap } from "../double-tap";
import { SOLO } from "../routes";
import { newSolo, type Opened, SAVE, writeSave } from "../solo/save-format";
import { remember } from "../storage";
import { BotSelect } from "./bot-select";
import { type Choices, updateChoices } from "./choices";
import { type Options, Select } from "./select";

const PACES: Options<number> = [
  [900, "Relaxed"],
  [450, "Brisk"],
  [0, "Instant"],
];

interface Props {
  readonly choices: Choices;
  readonly saved: Opened | null;
  readonly disabled: boolean;
  readonly onDealt?: (() => void) | undefined;
}

/** Picks the opponents for a game alone, and deals it. */
export function AloneForm({ choices, saved, disabled, onDealt }: Props): ReactNode {
  const { game, players, pace } = choices;
  const bots = Array.from({ length: players - 1 }, (_, i) => {
    const picked = choices.bots[i] ?? "";
    return charactersOf(game).has(picked) ? picked : "greedy";
  });
  const discards = saved !== null && !saved.solo?.sitting.table.match.over;
  const deal = (): void => {
    ignoreSecondTap();
    if (discards && !confirm("Your saved game will be lost. Deal a new one?")) return;
    remember(SAVE, writeSave(newSolo(setupOf(choices), bots, pace)));
    location.hash = SOLO;
    onDealt?.();
  };
  const changePace = (next: number): void => {
    if (saved?.solo) remember(SAVE, writeSave({ ...saved.solo, pace: next }));
    updateChoices(game, (last) => ({ ...last, pace: next }));
  };
  return (
    <section className="panel">
      <h2>Alone</h2>
      {[...bots.entries()].map(([i, bot]) => (
        <BotSelect
          key={i}
          label={`Opponent ${i + 1}`}
          game={game}
          bot={bot}
          onChange={(next) =>
            updateChoices(game, (last) => ({ ...last, bots: { ...last.bots, [i]: next! } }))
          }
        />
      ))}
      <Select label="Pace" options={PACES} value={pace} onChange={changePace} />
      {saved?.problem && <p role="alert">{saved.problem} It is kept until you discard it.</p>}
      <button type="button" className="button primary" disabled={disabled} onClick={deal}>
        {discards ? "Discard the saved game and deal" : "Deal"}
      </button>
    </section>
  );
}
