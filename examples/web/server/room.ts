import { Dealer } from "../shared/dealer";
import { KITS, SUBSTITUTE } from "../shared/games";
import { handOver, makeMove, resign, undoMove } from "../shared/moves";
import type { TableRequest } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { gameOf } from "../shared/setup";
import { snapshotFor } from "../shared/snapshot";
import { dealAgain, dealSmaller, isFinished, isPlaying, openTable, type Table } from "../shared/table";
import type { Think } from "../shared/think";
import type { RoomData } from "./room-file";
import { type Member, Seating } from "./seating";
import type { Settings } from "./settings";
import { TurnClock } from "./turn-clock";

/** What a room needs from the server. `save` says whether the room is safely stored. */
export interface Services {
  readonly think: Think;
  readonly settings: Settings;
  readonly save: (data: RoomData) => boolean;
}

/** The table behind one link. Every change is stored before anyone hears of it. */
export class Room {
  readonly id: string;
  #seating: Seating;
  #dealer: Dealer;
  #clock: TurnClock;
  #started: boolean;
  #saved = true;
  #services: Services;

  constructor(id: string, { started, table, ...people }: RoomData, services: Services) {
    const { think, settings } = services;
    this.id = id;
    this.#clock = new TurnClock(settings.idleMs, () => this.#broadcast());
    this.#seating = new Seating(people, settings.desertedMs, this.#clock.overdue);
    this.#started = started;
    this.#services = services;
    this.#dealer = new Dealer(table, {
      think,
      pace: settings.botPaceMs,
      watched: true,
      botAt: (seat) => (this.#started ? this.#seating.seats[seat]!.bot : null),
      onChange: (next) => {
        settings.onTable?.(id, next);
        this.#publish();
      },
    });
  }

  /** Whether nobody is connected. */
  get empty(): boolean {
    return this.#seating.members.size === 0;
  }

  /** Lets a connection in: to the seat that its token belongs to, or else to watch. */
  join(member: Member): void {
    const first = this.empty;
    this.#seating.members.add(member);
    const relieved = this.#relieveStandIn(this.#seating.seatOf(member));
    if (this.#started && (first || relieved)) this.#dealer.wake();
    if (relieved) this.#publish();
    else this.#broadcast();
  }

  /** Forgets a connection. Its seat is kept for it, and the bots rest while nobody is there. */
  disconnect(member: Member): void {
    this.#seating.disconnect(member);
    if (this.empty) this.#dealer.stop();
    this.#broadcast();
  }

  /** Does what a connection asks, or throws why not. */
  grant(member: Member, request: TableRequest): void {
    const seating = this.#seating;
    const { table } = this.#dealer;
    const playing = "seat" in request && this.#started && isPlaying(table, request.seat);
    const inUse = this.#started ? table.names : [];
    let next: Table | null = null;
    switch (request.type) {
      case "move":
      case "undo": {
        if (!this.#started) throw new Refused("The game has not begun");
        const seat = seating.seatOf(member);
        next = request.type === "move" ? makeMove(table, seat, request.move) : undoMove(table, seat);
        this.#relieveStandIn(seat);
        this.#clock.forget(seat!);
        break;
      }
      case "deal":
        seating.demandSeat(member);
        // Two players pressed together, and the second has what they asked for.
        if (this.#started && request.revision !== undefined && !isFinished(table)) return;
        next = this.#deal(request.emptySeats);
        break;
      case "rules":
        seating.demandSeat(member);
        if (this.#started) throw new Refused("The game has begun");
        next = openTable({ ...table.setup, rules: request.rules, variants: request.variants });
        break;
      case "sit":
        next = this.#rename(seating.sit(member, request.name, inUse));
        break;
      case "wait":
        seating.wait(member, request.name);
        break;
      case "bot":
        if (request.bot !== null && !KITS[table.setup.game].bots.has(request.bot))
          throw new Refused("No such bot");
        seating.setBot(member, request.seat, request.bot, playing);
        if (playing) this.#dealer.wake();
        else if (request.bot) next = this.#rename(request.seat);
        break;
      case "free":
        seating.free(member, request.seat);
        if (playing) next = resign(table, request.seat);
        break;
      case "give":
        seating.give(member, request.seat, request.to, inUse);
        this.#clock.forget(request.seat);
        next = this.#rename(request.seat);
    }
    if (next) this.#dealer.update(next);
    else this.#publish();
    if (request.type === "sit") member.send({ type: "seated", room: this.id, token: member.token });
  }

  /** The next deal. The seats change only once the library has agreed to it. */
  #deal(emptySeats: "drop" | "fill" | undefined): Table {
    const { table } = this.#dealer;
    const empty = this.#seating.emptySeats();
    const taken = [...table.names.keys()].filter((seat) => !empty.includes(seat));
    const smaller = empty.length > 0 && emptySeats === "drop" && this.#started;
    const next = smaller ? dealSmaller(table, taken) : this.#started ? dealAgain(table) : table;
    if (smaller) this.#seating.dropEmptySeats();
    else if (emptySeats === "fill") this.#seating.fillEmptySeats(SUBSTITUTE);
    else if (empty.length > 0) throw new Refused("Wait for more players, or fill the empty seats with bots");
    this.#started = true;
    return { ...next, names: this.#seating.names() };
  }

  /** The table with the name of a seat's new occupant; `null` before the first deal. */
  #rename(seat: number): Table | null {
    return this.#started ? handOver(this.#dealer.table, seat, this.#seating.names()[seat]!) : null;
  }

  /** Sends away the bot that stands in for a person who is back, and says whether there was one. */
  #relieveStandIn(index: number | null): boolean {
    const seat = this.#seating.seats[index ?? -1];
    if (!seat?.bot) return false;
    seat.bot = null;
    return true;
  }

  #publish(): void {
    const { seats, watchers } = this.#seating;
    this.#saved = this.#services.save({ seats, watchers, started: this.#started, table: this.#dealer.table });
    this.#broadcast();
  }

  #broadcast(): void {
    const { table } = this.#dealer;
    const { seats, members } = this.#seating;
    const underWay = this.#started && !this.empty && !isFinished(table);
    const acting = underWay ? gameOf(table.setup).toAct(table.state) : [];
    this.#clock.waitFor(acting.filter((seat) => !seats[seat]!.bot));
    const { idleMs } = this.#services.settings;
    for (const member of members) {
      const info = this.#seating.infoFor(member);
      const snapshot = this.#started ? snapshotFor(table, info.seat) : null;
      member.send({ type: "room", setup: table.setup, ...info, idleMs, saved: this.#saved, snapshot });
    }
  }
}
