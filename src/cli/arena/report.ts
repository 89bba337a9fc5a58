import { type DealResult, type SprtResult, sprt, standings, type TournamentResult } from "cardshed/bots";
import { quoted } from "../text";
import type { EitherGame } from "./games";
import type { Settings } from "./settings";

/** The time that a bot took over some moves. */
export interface MoveTime {
  moves: number;
  milliseconds: number;
}

/** A deal that was played from every seat, with each bot's time. */
export interface PlayedDeal {
  readonly result: DealResult<EitherGame>;
  readonly times: readonly MoveTime[];
}

/** A forfeited game, with all that it takes to see it again. */
export interface FaultReport {
  readonly bot: string;
  readonly message: string;
  readonly deal: number;
  readonly seat: number;
  /** `game.deal({ players, seed, rules })` with this seed gives the game's first state. */
  readonly seed: string;
  /** The moves before the fault, each as a seat and the text for `parseMove`. */
  readonly moves: readonly string[];
  /** Plays that deal alone. */
  readonly command: string;
}

/** The settings that every report repeats. `deals` is how many were played. */
export type ReportedSettings = Pick<
  Settings,
  "game" | "players" | "rules" | "variants" | "goal" | "seed" | "firstDeal" | "deals" | "timeout"
>;

/** What `--json` prints for one table. */
export interface Report extends ReportedSettings, TournamentResult {
  /** The first bot: its file, command or name. */
  readonly file: string;
  /** The other bots, likewise. */
  readonly opponents: readonly string[];
  /** By bot: its mean time for a move in turn, or 0 if it made none. */
  readonly millisecondsPerMove: readonly number[];
  readonly sprt?: NonNullable<Settings["sprt"]> & SprtResult;
  readonly faults: readonly FaultReport[];
}

/** The {@link ReportedSettings} of a run in which `deals` were played. */
export function reportedSettings(settings: Settings, deals: number): ReportedSettings {
  const { game, players, rules, variants, goal, seed, firstDeal, timeout } = settings;
  return { game, players, rules, variants, goal, seed, firstDeal, deals, timeout };
}

function commandFor(settings: Settings, deal: number, arena: string): string {
  const { entrants, game, seed, rules, variants, goal, timeout, startup, memory } = settings;
  const flags = {
    game,
    seed,
    rules: JSON.stringify(rules),
    ...(Object.keys(variants).length > 0 && { variants: JSON.stringify(variants) }),
    goal,
    timeout,
    startup,
    memory,
    "first-deal": deal,
    deals: 1,
  };
  const words = Object.entries(flags).map(([flag, value]) => `--${flag}=${quoted(String(value))}`);
  return [arena, ...entrants.map(({ text }) => quoted(text)), ...words].join(" ");
}

function meanTime(played: readonly PlayedDeal[], bot: number): number {
  const total = (field: keyof MoveTime): number =>
    played.reduce((sum, { times }) => sum + times[bot]![field], 0);
  return total("milliseconds") / Math.max(1, total("moves"));
}

/** The outcome at one table. `arena` is the command that starts the arena. */
export function reportOf(settings: Settings, played: readonly PlayedDeal[], arena: string): Report {
  const results = played.map(({ result }) => result);
  const [file, ...opponents] = settings.entrants.map(({ text }) => text);
  const table = standings(results);
  const faults = results.flatMap(({ deal, seed, games }) =>
    games.flatMap(({ fault, seats }): FaultReport[] => {
      if (!fault) return [];
      const { bot, message, moves } = fault;
      const command = commandFor(settings, deal, arena);
      return [{ bot: table[bot]!.name, message, deal, seat: seats.indexOf(bot), seed, moves, command }];
    }),
  );
  return {
    file: file!,
    opponents,
    ...reportedSettings(settings, results.length),
    standings: table,
    millisecondsPerMove: table.map((_, bot) => meanTime(played, bot)),
    ...(settings.sprt && { sprt: { ...settings.sprt, ...sprt(results, settings.sprt) } }),
    faults,
    results,
  };
}
