import { type DealResult, type SprtResult, sprt, standings, type TournamentResult } from "cardshed/bots";
import { quoted } from "../text";
import type { Settings } from "./settings";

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

/** What `--json` prints. `deals` is how many were played. */
export interface Report
  extends TournamentResult,
    Pick<Settings, "game" | "rules" | "variants" | "goal" | "seed" | "firstDeal" | "deals" | "timeout"> {
  /** The first bot: its file, command or name. */
  readonly file: string;
  /** The other bots, likewise. */
  readonly opponents: readonly string[];
  readonly sprt?: NonNullable<Settings["sprt"]> & SprtResult;
  readonly faults: readonly FaultReport[];
}

function commandFor(settings: Settings, deal: number, arena: string): string {
  const { seats, game, seed, rules, variants, goal, timeout, startup, memory } = settings;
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
  return [arena, ...seats.map(({ text }) => quoted(text)), ...words].join(" ");
}

/** The outcome of a run, as JSON that does not depend on the number of threads. `arena` is the command that starts one. */
export function reportOf(settings: Settings, results: readonly DealResult[], arena: string): Report {
  const { seats, game, rules, variants, goal, seed, firstDeal, timeout, sprt: leads } = settings;
  const [file, ...opponents] = seats.map(({ text }) => text);
  const table = standings(results);
  const faults = results.flatMap(({ deal, seed, games }) =>
    games.flatMap(({ fault, seats }): FaultReport[] => {
      if (!fault) return [];
      const { bot, message, moves } = fault;
      const command = commandFor(settings, deal, arena);
      return [{ bot: table[bot]!.name, message, deal, seat: seats.indexOf(bot), seed, moves, command }];
    }),
  );
  const asked = {
    file: file!,
    game,
    opponents,
    rules,
    variants,
    goal,
    seed,
    firstDeal,
    deals: results.length,
    timeout,
  };
  const test = leads && { sprt: { ...leads, ...sprt(results, leads) } };
  return { ...asked, standings: table, ...test, faults, results };
}
