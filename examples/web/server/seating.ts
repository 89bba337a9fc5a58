import { distinctName, distinctNames } from "../shared/names";
import type { Reply, SeatingInfo } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { capitalised } from "../shared/words";
import type { People, Seat } from "./room-file";
import { forget, type Watcher, withLostSeat, withRequest } from "./watchers";

/** One connection. Those with the same token, such as the tabs of a browser, are one person. */
export interface Member {
  readonly send: (reply: Reply) => void;
  readonly token: string;
}

/** Who is in a room, who sits where, and who may change that. */
export class Seating implements People {
  seats: readonly Seat[];
  watchers: readonly Watcher[];
  readonly members = new Set<Member>();
  #graceMs: number;
  #overdue: ReadonlySet<number>;
  #openedAt = performance.now();
  /** When the person in a seat took it, and when they were last connected, since the server started. */
  #satAt = new WeakMap<Seat, number>();
  #seenAt = new WeakMap<Seat, number>();

  /** `overdue` holds the seats that have kept the others waiting too long. */
  constructor({ seats, watchers }: People, graceMs: number, overdue: ReadonlySet<number>) {
    this.seats = seats;
    this.watchers = watchers;
    this.#graceMs = graceMs;
    this.#overdue = overdue;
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

  /** The seats with neither a person nor a bot. */
  emptySeats(): number[] {
    return this.seats.flatMap(({ person, bot }, seat) => (person || bot ? [] : [seat]));
  }

  /** Takes the empty seats away, so that the others move up. */
  dropEmptySeats(): void {
    this.seats = this.seats.filter(({ person, bot }) => person || bot);
  }

  /** Puts this bot in each empty seat. */
  fillEmptySeats(bot: string): void {
    for (const seat of this.emptySeats()) this.seats[seat]!.bot = bot;
  }

  /** A name for each seat, no two alike. */
  names(): string[] {
    const people = this.seats.flatMap(({ person }) => person?.name ?? []);
    const bots = this.seats.flatMap(({ person, bot }) => (person ? [] : capitalised(bot ?? "empty")));
    // People come first, so that it is the bot that gets a number.
    const botNames = distinctNames([...people, ...bots]).slice(people.length);
    return this.seats.map(({ person }) => person?.name ?? botNames.shift()!);
  }

  /** Removes a connection. */
  disconnect(member: Member): void {
    this.members.delete(member);
    const seat = this.seatOf(member);
    if (seat !== null) this.#seenAt.set(this.seats[seat]!, performance.now());
  }

  /** Gives a watcher the first empty seat, under a name unlike those that are `inUse`. */
  sit(member: Member, name: string, inUse: readonly string[]): number {
    const [seat] = this.emptySeats();
    if (this.seatOf(member) !== null) throw new Refused("You have a seat already");
    if (seat === undefined) throw new Refused("Every seat is taken");
    this.#seat(member.token, name, seat, inUse);
    return seat;
  }

  /** Tells the players that a watcher would like a seat. */
  wait(member: Member, name: string): void {
    if (this.seatOf(member) !== null) throw new Refused("You have a seat already");
    this.watchers = withRequest(this.watchers, member.token, name);
  }

  /** Puts a bot in a seat that is empty, or has one stand in for a person, or takes one out. */
  setBot(member: Member, index: number, bot: string | null, playing: boolean): void {
    this.demandSeat(member);
    const seat = this.#changeable(member, index);
    if (playing && !seat.person) throw new Refused("The game has begun");
    seat.bot = bot;
  }

  /** Empties a player's own seat, or that of someone who is away. Being slow is not enough to be resigned. */
  free(member: Member, index: number): void {
    const own = this.demandSeat(member);
    if (index !== own && this.#isConnected(index)) throw new Refused("That seat is not free");
    const seat = this.#changeable(member, index);
    if (index !== own)
      this.#unseat(seat, `${this.seats[own]!.person!.name} freed your seat while you were away.`);
    Object.assign(seat, { person: null, bot: null });
  }

  /** Hands a seat to a waiting watcher. With no player left to do it, a watcher may. */
  give(member: Member, index: number, id: string, inUse: readonly string[]): void {
    if (this.seats.some((_, other) => this.#isConnected(other))) this.demandSeat(member);
    const seat = this.#changeable(member, index);
    const taker = this.#waiting().find(({ request }) => request!.id === id);
    if (!taker) throw new Refused("That person is not waiting for a seat");
    const { name } = taker.request!;
    const own = this.seatOf(member);
    const giver = own === index ? "You" : this.seats[own ?? -1]?.person?.name;
    this.#unseat(
      seat,
      giver ? `${giver} gave your seat to ${name}.` : `${name} took your seat while you were away.`,
    );
    this.#seat(taker.token, name, index, inUse);
  }

  /** The seats as a connection sees them. */
  infoFor(member: Member): SeatingInfo {
    return {
      seats: this.seats.map(({ person, bot }, seat) => {
        return { person: person?.name ?? null, bot, away: person !== null && !this.#isConnected(seat) };
      }),
      seat: this.seatOf(member),
      idle: [...this.seats.keys()].filter((seat) => this.#isIdle(seat)),
      spectators: [...this.members].filter((other) => this.seatOf(other) === null).length,
      waiting: this.#waiting().map(({ request, token }) => ({ ...request!, you: token === member.token })),
      lostSeat: this.watchers.find(({ token }) => token === member.token)?.lostSeat ?? null,
    };
  }

  #seat(token: string, name: string, index: number, inUse: readonly string[]): void {
    const taken = [...this.names().entries(), ...inUse.entries()].flatMap(([at, other]) =>
      at === index ? [] : other,
    );
    Object.assign(this.seats[index]!, { person: { name: distinctName(name, taken), token }, bot: null });
    this.#satAt.set(this.seats[index]!, performance.now());
    this.watchers = forget(this.watchers, token);
  }

  #unseat({ person }: Seat, why: string): void {
    if (person) this.watchers = withLostSeat(this.watchers, person.token, why);
  }

  /** Those who have asked for a seat, and are here to take it. */
  #waiting(): Watcher[] {
    const here = [...this.members].map(({ token }) => token);
    return this.watchers.filter(({ request, token }) => request && here.includes(token));
  }

  #isConnected(seat: number): boolean {
    return [...this.members].some((member) => this.seatOf(member) === seat);
  }

  /** Whether a seat's person has the page open, but is not playing. */
  #isIdle(seat: number): boolean {
    return this.#isConnected(seat) && (this.#overdue.has(seat) || this.seats[seat]!.bot !== null);
  }

  /** A seat that this connection may change: its own, or one at which nobody is playing. */
  #changeable(member: Member, index: number): Seat {
    const seat = this.seats[index];
    const own = this.seats[this.seatOf(member) ?? -1];
    if (!seat || (seat !== own && this.#isConnected(index) && !this.#isIdle(index)))
      throw new Refused("That seat is not free");
    // Just after someone has gone, only those who were already seated may decide about their seat.
    const arrived = own ? (this.#satAt.get(own) ?? 0) : Infinity;
    const mayBeReconnecting = (other: Seat, at: number): boolean => {
      const left = this.#seenAt.get(other) ?? this.#openedAt;
      const lately = performance.now() - left < this.#graceMs;
      return other.person !== null && !this.#isConnected(at) && lately && left < arrived;
    };
    if (own ? mayBeReconnecting(seat, index) : this.seats.some(mayBeReconnecting))
      throw new Refused("A player may only be reconnecting: try again in a minute");
    return seat;
  }
}
