// Times several tasks against each other, in one process.
import { cpus } from "node:os";

/** Does one piece of work, such as a game, and gives how many moves that was. */
export type Task = (index: number) => number;

/** How long to measure. */
export interface Effort {
  readonly warmUpMs: number;
  readonly rounds: number;
  readonly roundMs: number;
}

/** This process's CPU time, which other programs on the machine disturb less than they do the clock. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function movesPerSecond(task: Task, milliseconds: number): number {
  const began = cpuMs();
  let moves = 0;
  // Reading the CPU time takes as long as some moves do, so it is done after every fourth game.
  for (let index = 0; index % 4 > 0 || cpuMs() - began < milliseconds; index++) moves += task(index);
  return (1000 * moves) / (cpuMs() - began);
}

/** The median moves a second of each task. They take turns, so that a busy spell does not fall on one alone. */
export function medianRates(tasks: readonly Task[], { warmUpMs, rounds, roundMs }: Effort): number[] {
  const rates = tasks.map((): number[] => []);
  for (const task of tasks) movesPerSecond(task, warmUpMs);
  for (let round = 0; round < rounds; round++) {
    for (const [i, task] of tasks.entries()) {
      // Not counted, or one task would pay for the garbage of the one before.
      movesPerSecond(task, roundMs / 2);
      rates[i]!.push(movesPerSecond(task, roundMs));
    }
  }
  return rates.map((all) => all.sort((a, b) => a - b)[rounds >> 1]!);
}

/** What the figures were measured on. */
export const MACHINE: string = `Node ${process.versions.node}, ${cpus()[0]?.model}`;
