import { CardshedError } from "../index";

/** The part of an `AbortSignal` that is used, so that these types need neither the DOM's nor Node's. */
export interface Signal {
  /** Whether it has fired. */
  readonly aborted: boolean;
  /** Why; the `cause` of the `aborted` error. */
  readonly reason?: unknown;
  /** Starts to listen for it. Without this, `aborted` is only read before each call of a bot. */
  addEventListener?(type: "abort", listener: () => void): void;
  /** Stops listening for it. */
  removeEventListener?(type: "abort", listener: () => void): void;
}

/** Calls a caller's function, and waits for its answer. It rejects with `aborted` as soon as the signal fires. */
export type Pacer = <T>(wait: () => T | Promise<T>) => T | Promise<T>;

/** The longest that a run keeps timers and messages waiting, in milliseconds. */
const LONGEST_STRETCH = 50;

/** The same limit as a number of calls, for platforms whose clock stands still during a computation. */
const MOST_WAITS = 20_000;

/**
 * A {@link Pacer} for one run. With `yields` it also lets the event loop turn now and then, since bots that answer at
 * once would otherwise keep the timer that fires the signal from ever running.
 */
export function createPacer(signal: Signal | undefined, yields: boolean, describe: () => string): Pacer {
  const aborted = (): Error => new CardshedError("aborted", describe(), { cause: signal?.reason });
  let lastYield = performance.now();
  let waits = 0;
  const untilAborted: Pacer = (wait) => {
    if (!signal) return wait();
    if (signal.aborted) throw aborted();
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(aborted());
      signal.addEventListener?.("abort", stop);
      (async () => wait())()
        .finally(() => signal.removeEventListener?.("abort", stop))
        .then(resolve, reject);
    });
  };
  return (wait) => {
    if (!yields || (++waits <= MOST_WAITS && performance.now() - lastYield <= LONGEST_STRETCH))
      return untilAborted(wait);
    return new Promise((resume) => setTimeout(resume)).then(() => {
      [lastYield, waits] = [performance.now(), 0];
      return untilAborted(wait);
    });
  };
}
