import { randomBytes } from "node:crypto";
import { Dealer } from "../shared/dealer";
import { KITS } from "../shared/games";
import type { Reply, SeatInfo } from "../shared/protocol";
import { Refused } from "../shared/refused";
import type { Setup } from "../shared/setup";
import { dealAgain, makeMove, openTable, snapshotFor, type Table, undoMove } from "../shared/table";
import type { Think } from "../shared/think";
import type { Settings } from "./settings";

/** One connection, as a room knows it. */
export type Send = (reply: Reply) => void;

interface Seat {
  person: { readonly name: string; readonly token: string } | null;
  bot: string | null;
}

/** The seats, the spectators and the table behind one link. */
export class Room {
  /** Hard to guess, since the link is the invitation. */
  readonly id: string = randomBytes(9).toString("hex");
  #seats: Seat[];
  /** The seat of each connection; `null` for a spectator. */
  #members = new Map<Send, number | null>();
  #dealer: Dealer;
  #started = false;

  constructor(setup: Setup, think: Think, { botPaceMs, onTable }: Settings) {
    // Dealing now has the library refuse a bad setup before anyone is invited.
    this.#dealer = new Dealer(openTable(setup), {
      think,
      pace: botPaceMs,
      botAt: (seat) => this.#seats[seat]!.bot,
      onChange: (table) => {
        onTable?.(this.id, table);
        this.#broadcast();
      },
    });
    this.#seats = Array.from({ length: setup.players }, () => ({ person: null, bot: null }));
  }

  /** Whether nobody is connected. */
  get empty(): boolean {
    return this.#members.size === 0;
  }

  /** Lets a connection in: to the seat that its token belongs to, or else to watch. */
  join(send: Send, token: string | null): void {
    const seat = this.#seats.findIndex(({ person }) => person?.token === token);
    const relieved = this.#seats[seat]?.bot;
    if (relieved) this.#seats[seat]!.bot = null;
    if (this.#started && (relieved || this.empty)) this.#dealer.wake();
    this.#members.set(send, seat >= 0 ? seat : null);
    this.#broadcast();
  }

  /** Forgets a connection. Its seat is kept for it. */
  leave(send: Send): void {
    this.#members.delete(send);
    if (this.empty) this.#dealer.stop();
    this.#broadcast();
  }

  /** Gives the first empty seat to a connection, with the token that brings it back there. */
  sit(send: Send, name: string): void {
    if (typeof this.#members.get(send) === "number") throw new Refused("You have a seat already");
    const seat = this.#emptySeat();
    if (!seat) throw new Refused("Every seat is taken");
    const token = randomBytes(18).toString("hex");
    seat.person = { name, token };
    send({ type: "seated", room: this.id, token });
    this.join(send, token);
  }

  /** Puts a bot in a seat that is empty or whose person is away, or takes one out. */
  setBot(send: Send, index: number, bot: string | null): void {
    this.#demandSeat(send);
    const seat = this.#seats[index];
    if (!seat || this.#isPresent(index)) throw new Refused("That seat is not free");
    if (bot !== null && !KITS[this.#dealer.table.setup.game].bots.has(bot)) throw new Refused("No such bot");
    if (this.#started && !seat.person) throw new Refused("The game has begun");
    seat.bot = bot;
    if (this.#started) this.#dealer.wake();
    this.#broadcast();
  }

  /** Begins the first deal, or the next. */
  deal(send: Send): void {
    this.#demandSeat(send);
    if (this.#emptySeat()) throw new Refused("Wait for more players, or fill the empty seats with bots");
    const { table } = this.#dealer;
    const next = this.#started ? dealAgain(table) : table;
    this.#started = true;
    this.#dealer.update(next);
  }

  /** Makes a move for the connection's own seat. */
  move(send: Send, untrusted: unknown): void {
    this.#dealer.update(makeMove(this.#startedTable(), this.#members.get(send) ?? null, untrusted));
  }

  /** Takes back the last move, if the connection's own seat made it. */
  undo(send: Send): void {
    this.#dealer.update(undoMove(this.#startedTable(), this.#members.get(send) ?? null));
  }

  #startedTable(): Table {
    if (!this.#started) throw new Refused("The game has not begun");
    return this.#dealer.table;
  }

  #demandSeat(send: Send): void {
    if (typeof this.#members.get(send) !== "number") throw new Refused("Only a player can do that");
  }

  #emptySeat(): Seat | undefined {
    return this.#seats.find(({ person, bot }) => !person && !bot);
  }

  #isPresent(seat: number): boolean {
    return [...this.#members.values()].includes(seat);
  }

  #broadcast(): void {
    const { table } = this.#dealer;
    const spectators = [...this.#members.values()].filter((seat) => seat === null).length;
    const seats = this.#seats.map(({ person, bot }, seat): SeatInfo => {
      return { person: person?.name ?? null, bot, away: person !== null && !this.#isPresent(seat) };
    });
    for (const [send, seat] of this.#members) {
      const snapshot = this.#started ? snapshotFor(table, seat) : null;
      send({ type: "room", setup: table.setup, seats, spectators, seat, snapshot });
    }
  }
}
