import { Dealer } from "../shared/dealer";
import { KITS } from "../shared/games";
import { handOver, makeMove, resign, undoMove } from "../shared/moves";
import type { TableRequest } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { snapshotFor } from "../shared/snapshot";
import { dealAgain, isPlaying, type Table } from "../shared/table";
import type { Think } from "../shared/think";
import type { RoomData } from "./room-file";
import { type Member, Seating } from "./seating";
import type { Settings } from "./settings";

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
  #started: boolean;
  #saved = true;
  #services: Services;

  constructor(id: string, { seats, started, table }: RoomData, services: Services) {
    const { think, settings } = services;
    this.id = id;
    this.#seating = new Seating(seats, settings.desertedMs);
    this.#started = started;
    this.#services = services;
    this.#dealer = new Dealer(table, {
      think,
      pace: settings.botPaceMs,
      botAt: (seat) => seats[seat]!.bot,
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
    const relieved = this.#seating.join(member);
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
    let next: Table | null = null;
    switch (request.type) {
      case "move":
      case "undo": {
        if (!this.#started) throw new Refused("The game has not begun");
        const seat = seating.seatOf(member);
        next = request.type === "move" ? makeMove(table, seat, request.move) : undoMove(table, seat);
        break;
      }
      case "deal":
        seating.demandSeat(member);
        next = { ...(this.#started ? dealAgain(table) : table), names: seating.names() };
        if (seating.emptySeat())
          throw new Refused("Wait for more players, or fill the empty seats with bots");
        this.#started = true;
        break;
      case "sit":
        seating.sit(member, request.name);
        break;
      case "wait":
        seating.wait(member, request.name);
        break;
      case "bot":
        if (request.bot !== null && !KITS[table.setup.game].bots.has(request.bot))
          throw new Refused("No such bot");
        seating.setBot(member, request.seat, request.bot, playing);
        if (playing) this.#dealer.wake();
        break;
      case "free":
        seating.free(member, request.seat);
        if (playing) next = resign(table, request.seat);
        break;
      case "give":
        seating.give(member, request.seat, request.to);
        if (playing) next = handOver(table, request.seat, seating.names()[request.seat]!);
    }
    if (next) this.#dealer.update(next);
    else this.#publish();
    if (request.type === "sit") member.send({ type: "seated", room: this.id, token: member.token });
  }

  #publish(): void {
    const data = { seats: this.#seating.seats, started: this.#started, table: this.#dealer.table };
    this.#saved = this.#services.save(data);
    this.#broadcast();
  }

  #broadcast(): void {
    const { table } = this.#dealer;
    for (const member of this.#seating.members) {
      const info = this.#seating.infoFor(member);
      const snapshot = this.#started ? snapshotFor(table, info.seat) : null;
      member.send({ type: "room", setup: table.setup, ...info, saved: this.#saved, snapshot });
    }
  }
}
