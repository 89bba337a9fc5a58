/** Times the turns of a deal. A turn that an undo brings back goes on from when it first began. */
export class TurnClock {
  /** The timer of each turn so far, by its number, or `null` once it has run out. */
  #timers = new Map<number, NodeJS.Timeout | null>();
  #limitMs: number;
  #onOverdue: () => void;

  constructor(limitMs: number, onOverdue: () => void) {
    this.#limitMs = limitMs;
    this.#onOverdue = onOverdue;
  }

  /** Times this turn unless it is being timed already, and says whether it has taken too long. */
  isOverdue(turnNumber: number): boolean {
    // An undo goes back by one turn at most.
    for (const turn of this.#timers.keys())
      if (turn > turnNumber || turn < turnNumber - 1) this.#forget(turn);
    const expire = (): void => {
      this.#timers.set(turnNumber, null);
      this.#onOverdue();
    };
    if (!this.#timers.has(turnNumber)) this.#timers.set(turnNumber, setTimeout(expire, this.#limitMs));
    return this.#timers.get(turnNumber) === null;
  }

  /** Stops the clock, so that the next turn that is timed starts from nothing. */
  reset(): void {
    for (const turn of this.#timers.keys()) this.#forget(turn);
  }

  #forget(turn: number): void {
    clearTimeout(this.#timers.get(turn) ?? undefined);
    this.#timers.delete(turn);
  }
}
