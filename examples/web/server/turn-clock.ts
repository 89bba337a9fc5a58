/** Times the turns of a deal. Taking a move back, or making it again, gains a player no time. */
export class TurnClock {
  /** When each turn first began and whose it was, by its number. */
  #turns: { readonly seat: number; readonly began: number }[] = [];
  #timer: NodeJS.Timeout | undefined;
  #limitMs: number;
  #onOverdue: () => void;

  constructor(limitMs: number, onOverdue: () => void) {
    this.#limitMs = limitMs;
    this.#onOverdue = onOverdue;
  }

  /** Times a seat's turn unless it is being timed already, and says whether it has taken too long. */
  isOverdue(turnNumber: number, seat: number): boolean {
    // Another player's turn that an undo has taken away will start from nothing.
    while (this.#turns.length > turnNumber + 1 && this.#turns.at(-1)?.seat !== seat) this.#turns.pop();
    if (this.#turns[turnNumber]?.seat !== seat) this.#turns[turnNumber] = { seat, began: performance.now() };
    const left = this.#turns[turnNumber]!.began + this.#limitMs - performance.now();
    clearTimeout(this.#timer);
    if (left > 0) this.#timer = setTimeout(this.#onOverdue, left);
    return left <= 0;
  }

  /** Stops the clock, so that the next turn that is timed starts from nothing. */
  reset(): void {
    clearTimeout(this.#timer);
    this.#turns = [];
  }
}
