import { Dealer } from "../shared/dealer";
import { KITS, SUBSTITUTE } from "../shared/games";
import type { TableRequest } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { gameOf } from "../shared/setup";
import {
  afterLeaving,
  afterRequest,
  handOver,
  narrowed,
  openSitting,
  type Sitting,
  seatsPlaying,
  statusOf,
} from "../shared/sitting";
import { snapshotOf } from "../shared/snapshot";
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

  constructor(id: string, { started, sitting, ...people }: RoomData, services: Services) {
    const { think, settings } = services;
    this.id = id;
    this.#clock = new TurnClock(settings.idleMs, () => this.#broadcast());
    this.#seating = new Seating(people, settings.desertedMs, this.#clock.overdue);
    this.#started = started;
    this.#services = services;
    this.#dealer = new Dealer(sitting, {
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
    const { sitting } = this.#dealer;
    const playing = "seat" in request && this.#started && seatsPlaying(sitting).includes(request.seat);
    const inUse = this.#started ? sitting.names : [];
    let next: Sitting | null = null;
    switch (request.type) {
      case "move":
      case "undo": {
        if (!this.#started) throw new Refused("The game has not begun");
        const seat = seating.seatOf(member);
        next = afterRequest(
          sitting,
          seat,
          request.type === "move" ? request.move : { type: "undo" },
          request.revision,
        );
        this.#relieveStandIn(seat);
        this.#clock.forget(seat!);
        break;
      }
      case "deal":
        seating.demandSeat(member);
        // Two players pressed together, and the second has what they asked for.
        if (this.#started && request.revision !== undefined && !statusOf(sitting).finished) return;
        next = this.#deal(seating.seatOf(member)!, request.emptySeats);
        break;
      case "rules":
        seating.demandSeat(member);
        if (this.#started) throw new Refused("The game has begun");
        next = openSitting({ ...sitting.setup, rules: request.rules, variants: request.variants });
        break;
      case "sit":
        next = this.#rename(seating.sit(member, request.name, inUse));
        break;
      case "wait":
        seating.wait(member, request.name);
        break;
      case "bot":
        if (request.bot !== null && !KITS[sitting.setup.game].bots.has(request.bot))
          throw new Refused("No such bot");
        seating.setBot(member, request.seat, request.bot, playing);
        if (playing) this.#dealer.wake();
        else if (request.bot) next = this.#rename(request.seat);
        break;
      case "free":
        seating.free(member, request.seat);
        if (this.#started && !statusOf(sitting).finished) next = afterLeaving(sitting, request.seat);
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
  #deal(seat: number, emptySeats: "drop" | "fill" | undefined): Sitting {
    const seating = this.#seating;
    let next = this.#dealer.sitting;
    if (this.#started) next = afterRequest(next, seat, { type: "nextDeal" });
    const empty = seating.emptySeats();
    if (empty.length > 0) {
      if (!emptySeats) throw new Refused("Wait for more players, or fill the empty seats with bots");
      if (emptySeats === "fill") seating.fillEmptySeats(SUBSTITUTE);
      else {
        next = narrowed(
          next,
          [...next.names.keys()].filter((at) => !empty.includes(at)),
        );
        seating.dropEmptySeats();
      }
    }
    this.#started = true;
    return { ...next, names: seating.names() };
  }

  /** The sitting with the name of a seat's new occupant; `null` before the first deal. */
  #rename(seat: number): Sitting | null {
    return this.#started ? handOver(this.#dealer.sitting, seat, this.#seating.names()[seat]!) : null;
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
    this.#saved = this.#services.save({
      seats,
      watchers,
      started: this.#started,
      sitting: this.#dealer.sitting,
    });
    this.#broadcast();
  }

  #broadcast(): void {
    const { sitting } = this.#dealer;
    const { seats, members } = this.#seating;
    const underWay = this.#started && !this.empty && !statusOf(sitting).finished;
    const acting = underWay ? gameOf(sitting.setup).toAct(sitting.table.state) : [];
    this.#clock.waitFor(acting.filter((seat) => !seats[seat]!.bot));
    const { idleMs } = this.#services.settings;
    for (const member of members) {
      const info = this.#seating.infoFor(member);
      const snapshot = this.#started ? snapshotOf(sitting, info.seat) : null;
      member.send({ type: "room", setup: sitting.setup, ...info, idleMs, saved: this.#saved, snapshot });
    }
  }
}
