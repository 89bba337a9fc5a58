import { botName, distinctName, readAlike } from "../shared/names";
import type { Reply, SeatingInfo } from "../shared/protocol";
import { Refused } from "../shared/refused";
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
  /** The seats that have kept the others waiting too long. */
  overdue: readonly number[] = [];
  #graceMs: number;
  #openedAt = performance.now();
  /** When the person in a seat took it, and when they were last connected, since the room was loaded. */
  #satAt = new WeakMap<Seat, number>();
  #seenAt = new WeakMap<Seat, number>();

  constructor({ seats, watchers }: People, graceMs: number) {
    this.seats = seats;
    this.watchers = watchers;
    this.#graceMs = graceMs;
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

  /** The name in each seat, which is "" if the seat is empty. */
  names(seats = this.seats): string[] {
    return seats.map(({ person, botName = "" }) => person?.name ?? botName);
  }

  /** The seats as they would be with this character in each empty one. */
  filledWith(bot: string, inUse: readonly string[]): Seat[] {
    const seats = [...this.seats];
    for (const [index, name] of this.names().entries())
      if (!name) seats[index] = { person: null, bot, botName: botName([...this.names(seats), ...inUse]) };
    return seats;
  }

  /** Adds empty seats at the end, or takes the last empty ones away. */
  resize(count: number): void {
    const seats = [...this.seats];
    if (this.names().filter(Boolean).length > count) throw new Refused("More seats than that are taken");
    while (seats.length > count) seats.splice(this.names(seats).lastIndexOf(""), 1);
    while (seats.length < count) seats.push({ person: null, bot: null });
    this.seats = seats;
  }

  /** Has a player change places with whoever is in another seat. */
  swap(member: Member, index: number): void {
    const [own, other] = [this.demandSeat(member), this.seats[index]];
    if (!other) throw new Refused("There is no such seat");
    this.seats = this.seats.with(index, this.seats[own]!).with(own, other);
  }

  /** Removes a connection. */
  disconnect(member: Member): void {
    this.members.delete(member);
    const seat = this.seatOf(member);
    if (seat !== null) this.#seenAt.set(this.seats[seat]!, performance.now());
  }

  /** Gives a watcher the empty seat that they left, or else the first one. `inUse` are the table's names. */
  sit(member: Member, name: string, inUse: readonly string[]): void {
    if (this.seatOf(member) !== null) throw new Refused("You have a seat already");
    if (this.seats.some(({ person }) => person && readAlike(person.name, name)))
      throw new Refused(`${name} has a seat already. If that is you, ask for it. If not, give another name.`);
    const empty = this.names().flatMap((taken, seat) => (taken ? [] : seat));
    const seat = empty.find((at) => readAlike(inUse[at] ?? "", name)) ?? empty[0];
    if (seat === undefined) throw new Refused("Every seat is taken");
    this.#seat(member.token, name, seat, inUse);
  }

  /** Tells the players that a watcher would like a seat. */
  wait(member: Member, name: string): void {
    if (this.seatOf(member) !== null) throw new Refused("You have a seat already");
    this.watchers = withRequest(this.watchers, member.token, name);
  }

  /** Puts a bot in a seat that is empty, or has one stand in for a person, or takes one out. */
  setBot(member: Member, index: number, bot: string | null, inUse: readonly string[]): void {
    const seat = this.#changeable(member, index);
    seat.bot = bot;
    seat.botName = bot && !seat.person ? (seat.botName ?? botName([...this.names(), ...inUse])) : undefined;
  }

  /** Empties a player's own seat, or that of someone who is away. Being slow is not enough to be resigned. */
  free(member: Member, index: number): void {
    const own = this.demandSeat(member);
    if (index !== own && this.#isConnected(index)) throw new Refused("That seat is not free");
    const seat = this.#changeable(member, index);
    if (!seat.person) throw new Refused("Nobody sits there");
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
      seats: this.names().map((name, seat) => {
        const { person, bot } = this.seats[seat]!;
        return { name, person: person !== null, bot, away: person !== null && !this.#isConnected(seat) };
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
    // Someone who comes back keeps the spelling that the scores have. "You" is how the page names its own player.
    const known = [this.seats[index]!.person?.name, inUse[index]].find(
      (last) => last && readAlike(last, name),
    );
    const person = { name: distinctName(known ?? name, [...taken, "You"]), token };
    Object.assign(this.seats[index]!, { person, bot: null, botName: undefined });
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
    return this.#isConnected(seat) && (this.overdue.includes(seat) || this.seats[seat]!.bot !== null);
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
