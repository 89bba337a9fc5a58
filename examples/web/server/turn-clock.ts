/** Times the seats that a deal is waiting for. */
export class TurnClock {
  /** The seats that have kept the others waiting too long. */
  readonly overdue = new Set<number>();
  #timers = new Map<number, NodeJS.Timeout>();
  #limitMs: number;
  #onOverdue: () => void;

  constructor(limitMs: number, onOverdue: () => void) {
    this.#limitMs = limitMs;
    this.#onOverdue = onOverdue;
  }

  /** Times these seats and no others. One that is being timed already does not start again. */
  waitFor(seats: readonly number[]): void {
    for (const seat of this.#timers.keys()) if (!seats.includes(seat)) this.forget(seat);
    for (const seat of seats.filter((awaited) => !this.#timers.has(awaited))) {
      const expire = (): void => {
        this.overdue.add(seat);
        this.#onOverdue();
      };
      this.#timers.set(seat, setTimeout(expire, this.#limitMs));
    }
  }

  /** Forgets how long a seat has taken, so that its next wait starts from nothing. */
  forget(seat: number): void {
    clearTimeout(this.#timers.get(seat));
    this.#timers.delete(seat);
    this.overdue.delete(seat);
  }
}
