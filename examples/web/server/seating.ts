import { randomUUID } from "node:crypto";
import type { Reply, SeatingInfo } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { capitalised, distinctNames } from "../shared/words";
import type { Seat } from "./room-file";

/** One connection. Those with the same token, such as the tabs of a browser, are one person. */
export interface Member {
  readonly send: (reply: Reply) => void;
  readonly token: string;
  /** Set while they watch and would like a seat. The `id` is public, unlike the token. */
  waiting?: { readonly id: string; readonly name: string } | undefined;
}

/** Who is in a room, who sits where, and who may change that. */
export class Seating {
  readonly seats: readonly Seat[];
  readonly members = new Set<Member>();
  #desertedMs: number;
  #playerSeenAt = Date.now();

  constructor(seats: readonly Seat[], desertedMs: number) {
    this.seats = seats;
    this.#desertedMs = desertedMs;
  }

  /** A connection's seat; `null` for a watcher. */
  seatOf({ token }: Member): number | null {
    const seat = this.seats.findIndex(({ person }) => person?.token === token);
    return seat < 0 ? null : seat;
  }

  /** A connection's seat. A watcher is refused. */
  demandSeat(member: Member): number {
    const seat = this.seatOf(member);
    if (seat === null) throw new Refused("Only a player can do that");
    return seat;
  }

  /** The first seat with neither a person nor a bot. */
  emptySeat(): Seat | undefined {
    return this.seats.find(({ person, bot }) => !person && !bot);
  }

  /** A name for each seat, no two alike. */
  names(): string[] {
    return distinctNames(this.seats.map(({ person, bot }) => person?.name ?? capitalised(bot ?? "empty")));
  }

  /** Adds a connection, and says whether that sent its stand-in away. */
  join(member: Member): boolean {
    this.members.add(member);
    const seat = this.seats[this.seatOf(member) ?? -1];
    if (!seat?.bot) return false;
    seat.bot = null;
    return true;
  }

  /** Removes a connection. */
  disconnect(member: Member): void {
    this.members.delete(member);
    if (this.seatOf(member) !== null) this.#playerSeenAt = Date.now();
  }

  /** Gives a watcher the first empty seat. */
  sit(member: Member, name: string): void {
    const seat = this.emptySeat();
    if (this.seatOf(member) !== null) throw new Refused("You have a seat already");
    if (!seat) throw new Refused("Every seat is taken");
    this.#seat(member, name, seat);
  }

  /** Tells the players that a watcher would like a seat. */
  wait(member: Member, name: string): void {
    if (this.seatOf(member) !== null) throw new Refused("You have a seat already");
    member.waiting = { id: randomUUID(), name };
  }

  /** Puts a bot in a seat that is empty or whose person is away, or takes one out. */
  setBot(member: Member, index: number, bot: string | null, playing: boolean): void {
    this.demandSeat(member);
    const seat = this.#unattended(index);
    if (playing && !seat.person) throw new Refused("The game has begun");
    seat.bot = bot;
  }

  /** Empties a player's own seat, or that of someone who is away. */
  free(member: Member, index: number): void {
    const seat = index === this.demandSeat(member) ? this.seats[index]! : this.#unattended(index);
    Object.assign(seat, { person: null, bot: null });
  }

  /** Hands a seat to a waiting watcher. With no player left to do it, a watcher may. */
  give(member: Member, index: number, id: string): void {
    const seat = this.#unattended(index);
    if (this.seats.some((_, other) => this.#isPresent(other))) this.demandSeat(member);
    else if (seat.person && Date.now() - this.#playerSeenAt < this.#desertedMs)
      throw new Refused("The players may only be reconnecting: try again in a minute");
    const taker = this.#waiting().find(({ waiting }) => waiting!.id === id);
    if (!taker) throw new Refused("That person is not waiting for a seat");
    this.#seat(taker, taker.waiting!.name, seat);
  }

  /** The seats as a connection sees them. */
  infoFor(member: Member): SeatingInfo {
    return {
      seats: this.seats.map(({ person, bot }, seat) => {
        return { person: person?.name ?? null, bot, away: person !== null && !this.#isPresent(seat) };
      }),
      seat: this.seatOf(member),
      spectators: [...this.members].filter((other) => this.seatOf(other) === null).length,
      waiting: this.#waiting().map(({ waiting, token }) => ({ ...waiting!, you: token === member.token })),
    };
  }

  #seat({ token }: Member, name: string, seat: Seat): void {
    Object.assign(seat, { person: { name, token }, bot: null });
    for (const member of this.members) if (member.token === token) member.waiting = undefined;
  }

  #waiting(): Member[] {
    return [...this.members].filter(({ waiting }) => waiting);
  }

  #isPresent(seat: number): boolean {
    return [...this.members].some((member) => this.seatOf(member) === seat);
  }

  #unattended(index: number): Seat {
    const seat = this.seats[index];
    if (!seat || this.#isPresent(index)) throw new Refused("That seat is not free");
    return seat;
  }
}
