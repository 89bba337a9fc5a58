import type { ReactNode } from "react";
import { charactersOf, type GameId } from "../../shared/games";
import { capitalised } from "../../shared/words";
import { type Options, Select } from "./select";

interface Props {
  readonly label: string;
  readonly game: GameId;
  readonly bot: string | null;
  /** The words for having no bot, where that is a choice. */
  readonly none?: string;
  readonly onChange: (bot: string | null) => void;
}

/** A menu of a game's characters, with their levels and the chosen one's description. */
export function BotSelect({ label, game, bot, none, onChange }: Props): ReactNode {
  const bots = charactersOf(game);
  const characters: Options<string | null> = [...bots].map(([name, { level }]) => [
    name,
    capitalised(name),
    ` (level ${level})`,
  ]);
  const options = none ? [[null, none] as const, ...characters] : characters;
  const note = bot === null ? undefined : bots.get(bot)?.description;
  return <Select label={label} options={options} value={bot} onChange={onChange} note={note} />;
}
