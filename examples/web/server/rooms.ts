import { type Draft, setupOf } from "../shared/draft";
import { NO_SUCH_ROOM, randomHex } from "../shared/protocol";
import { Refused } from "../shared/refused";
import { openSitting } from "../shared/sitting";
import type { Think } from "../shared/think";
import { claimFolder } from "./folder-lock";
import { Room } from "./room";
import { type RoomData, readRoom, removeRoom, storedAt, storedBefore, writeRoom } from "./room-file";
import type { Member } from "./seating";
import type { Settings } from "./settings";

/** All the rooms of a server. Each is a file, and a limited number are also in memory. */
export class Rooms {
  #rooms = new Map<string, Room>();
  #timers = new Map<Room, NodeJS.Timeout>();
  #sweeper: NodeJS.Timeout;
  #think: Think;
  #settings: Settings;

  constructor(think: Think, settings: Settings) {
    this.#think = think;
    this.#settings = settings;
    claimFolder(settings.roomsFolder);
    const sweep = (): boolean => attempt("list the rooms", () => this.#deleteOld());
    this.#sweeper = setInterval(sweep, settings.emptyRoomMs).unref();
  }

  /** A new room, with every seat empty. Its id is hard to guess, since the link is the invitation. */
  create(draft: Draft): Room {
    const seats = Array.from({ length: draft.players }, () => ({ person: null, bot: null }));
    // This deal is never played. Making it has the library refuse a bad setup before anyone is invited.
    const sitting = openSitting(
      setupOf(draft),
      seats.map((_, seat) => `Seat ${seat + 1}`),
    );
    return this.#open(randomHex(9), { seats, watchers: [], started: false, draft, sitting });
  }

  /** The room with this id, for someone who is about to join it. A file that cannot be read is left as it is. */
  find(id: string): Room {
    const room = this.#rooms.get(id);
    if (room) {
      clearTimeout(this.#timers.get(room));
      return room;
    }
    const { roomsFolder } = this.#settings;
    if (storedAt(roomsFolder, id) === undefined) throw new Refused(NO_SUCH_ROOM);
    let data: RoomData | undefined;
    attempt(`read room ${id}`, () => {
      data = readRoom(roomsFolder, id);
    });
    if (!data) throw new Refused("The server could not read this room's file, so it cannot open");
    return this.#open(id, data);
  }

  /** Takes a connection out of its room. */
  disconnect(member: Member, room: Room): void {
    room.disconnect(member);
    if (room.empty) this.#unloadLater(room);
  }

  /** Stops the timers, so that the files stay as they are for the next server. */
  stop(): void {
    for (const timer of [this.#sweeper, ...this.#timers.values()]) clearTimeout(timer);
  }

  #open(id: string, data: RoomData): Room {
    const settings = this.#settings;
    if (this.#rooms.size >= settings.maxRooms) throw new Refused("The server is full: try again later");
    const save = (latest: RoomData): boolean =>
      attempt(`write room ${id}`, () => writeRoom(settings.roomsFolder, id, latest));
    const room = new Room(id, data, { think: this.#think, settings, save });
    this.#rooms.set(id, room);
    return room;
  }

  #unloadLater(room: Room): void {
    const unload = (): void => {
      this.#timers.delete(room);
      // While its file cannot be written, the only copy of the room is this one.
      if (room.save()) this.#rooms.delete(room.id);
      else this.#unloadLater(room);
    };
    this.#timers.set(room, setTimeout(unload, this.#settings.emptyRoomMs).unref());
  }

  #deleteOld(): void {
    const { roomsFolder, storedRoomMs } = this.#settings;
    for (const id of storedBefore(roomsFolder, Date.now() - storedRoomMs)) {
      // Reading it first keeps a file that is damaged, or that a newer server wrote.
      if (!this.#rooms.has(id) && attempt(`read room ${id}`, () => readRoom(roomsFolder, id)))
        removeRoom(roomsFolder, id);
    }
  }
}

/** Says whether an action on the disk worked. Trouble with one file is no reason to stop the server. */
function attempt(what: string, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    console.error(`Cannot ${what}: ${error}`);
    return false;
  }
}
