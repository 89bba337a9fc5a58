import { gameFor } from "cardshed/variants";
import { Dealer } from "../shared/dealer";
import { applyChange, type Change, type Draft, MOST_SEATS } from "../shared/draft";
import { charactersOf, SUBSTITUTE } from "../shared/games";
import type { TableRequest } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { resultOf } from "../shared/result";
import { afterDeal, afterMove, type Sitting, seatsPlaying, statusOf } from "../shared/sitting";
import { snapshotOf } from "../shared/snapshot";
import type { Think } from "../shared/think";
import { newMatch, withSeats } from "./dealing";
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

/** The lobby and the table behind one link. Every change is stored before anyone hears of it. */
export class Room {
  readonly id: string;
  #seating: Seating;
  #dealer: Dealer;
  #clock: TurnClock;
  #draft: Draft;
  #started: boolean;
  #saved = true;
  #services: Services;

  constructor(id: string, { started, draft, sitting, ...people }: RoomData, services: Services) {
    const { think, settings } = services;
    this.id = id;
    this.#clock = new TurnClock(settings.idleMs, () => this.#broadcast());
    this.#seating = new Seating(people, settings.desertedMs);
    this.#draft = draft;
    this.#started = started;
    this.#services = services;
    this.#dealer = new Dealer(sitting, {
      think,
      pace: settings.botPaceMs,
      watched: true,
      botAt: (seat) => (this.#started ? (this.#seating.seats[seat]?.bot ?? null) : null),
      onChange: (next) => {
        settings.onTable(id, next);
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
    if (first) {
      this.#dealer.wake();
      // A file is kept for a time after it was last written, and a visit starts that time again.
      this.save();
    }
    this.#broadcast();
  }

  /** Forgets a connection. Its seat is kept for it, and the bots rest while nobody is there. */
  disconnect(member: Member): void {
    this.#seating.disconnect(member);
    if (this.empty) this.#dealer.stop();
    this.#broadcast();
  }

  /** Writes the room's file, and says whether that worked. */
  save(): boolean {
    const { seats, watchers } = this.#seating;
    const { sitting } = this.#dealer;
    this.#saved = this.#services.save({
      seats,
      watchers,
      started: this.#started,
      draft: this.#draft,
      sitting,
    });
    return this.#saved;
  }

  /** Does what a connection asks, or throws why not. */
  grant(member: Member, request: TableRequest): void {
    const seating = this.#seating;
    const { sitting } = this.#dealer;
    const inUse = this.#started ? sitting.names : [];
    if (!["sit", "wait", "give", "move"].includes(request.type)) seating.demandSeat(member);
    let next = sitting;
    switch (request.type) {
      case "move":
        if (!this.#started) throw new Refused("The game has not begun");
        next = afterMove(sitting, seating.seatOf(member), request.move, request.revision);
        seating.setBot(member, seating.demandSeat(member), null, inUse);
        break;
      case "deal":
        next = this.#deal(seating.demandSeat(member), request.withBots ?? false, inUse);
        break;
      case "lobby":
        if (this.#started && !sitting.table.match.over) throw new Refused("The game is not over yet");
        this.#started = false;
        break;
      case "change":
        this.#change(request.change);
        break;
      case "swap":
        if (this.#started) throw new Refused("The game has begun");
        seating.swap(member, request.seat);
        break;
      case "addSeat":
        if (seating.seats.length >= (this.#started ? inUse.length : MOST_SEATS))
          throw new Refused("This table has no room for another seat");
        this.#draft = { ...this.#draft, players: seating.seats.length + 1 };
        seating.resize(this.#draft.players);
        break;
      case "sit":
        seating.sit(member, request.name, inUse);
        break;
      case "wait":
        seating.wait(member, request.name);
        break;
      case "bot":
        if (request.bot !== null && !charactersOf(this.#draft.game).has(request.bot))
          throw new Refused("No such bot");
        if (
          this.#started &&
          seatsPlaying(sitting).includes(request.seat) &&
          !seating.seats[request.seat]!.person
        )
          throw new Refused("The game has begun");
        seating.setBot(member, request.seat, request.bot, inUse);
        break;
      case "free":
        seating.free(member, request.seat);
        break;
      case "give":
        seating.give(member, request.seat, request.to, inUse);
        if (gameFor(sitting.table.state).toAct(sitting.table.state).includes(request.seat))
          this.#clock.reset();
    }
    if (this.#started) next = withSeats(next, seating.names());
    // A request that changes neither the table nor its bots must not interrupt a bot that is thinking.
    if (next !== sitting || request.type === "bot" || request.type === "give") this.#dealer.update(next);
    else this.#publish();
    if (request.type === "sit") member.send({ type: "seated", room: this.id, token: member.token });
  }

  #change(change: Change): void {
    if (this.#started) throw new Refused("The game has begun");
    const draft = applyChange(this.#draft, change);
    if (JSON.stringify(draft).length > this.#services.settings.maxMessageBytes)
      throw new Refused("These house rules are too long");
    this.#seating.resize(draft.players);
    this.#draft = draft;
  }

  /** The next deal. The seats change only once the library has agreed to it. */
  #deal(seat: number, withBots: boolean, inUse: readonly string[]): Sitting {
    const { sitting } = this.#dealer;
    const { finished, match } = statusOf(sitting);
    // Two players pressed together, and the second has what they asked for.
    if (this.#started && !finished) return sitting;
    const seats = withBots ? this.#seating.filledWith(SUBSTITUTE, inUse) : this.#seating.seats;
    const names = this.#seating.names(seats);
    const goesOn = this.#started && !match.over;
    const next = goesOn ? afterDeal(withSeats(sitting, names), seat) : newMatch(sitting, this.#draft, names);
    this.#seating.seats = seats;
    this.#started = true;
    return next;
  }

  #publish(): void {
    this.save();
    this.#broadcast();
  }

  #broadcast(): void {
    const { sitting } = this.#dealer;
    const { finished, turnNumber, view } = statusOf(sitting);
    const underWay = this.#started && !this.empty && !finished;
    if (!underWay) this.#clock.reset();
    this.#seating.overdue =
      underWay && this.#clock.isOverdue(turnNumber, view.turn) ? gameFor(view).toAct(view) : [];
    const previous = !this.#started && finished ? resultOf(sitting) : null;
    const room = { draft: this.#draft, previous, idleMs: this.#services.settings.idleMs, saved: this.#saved };
    for (const member of this.#seating.members) {
      const info = this.#seating.infoFor(member);
      const snapshot = this.#started ? snapshotOf(sitting, info.seat) : null;
      member.send({ type: "room", ...room, ...info, snapshot });
    }
  }
}
