import { randomHex } from "../shared/protocol";
import { Refused } from "../shared/refused";
import type { Setup } from "../shared/setup";
import { openSitting } from "../shared/sitting";
import type { Think } from "../shared/think";
import { Room } from "./room";
import { openFolder, type RoomData, readRoom, removeRoom, writeRoom } from "./room-file";
import type { Member } from "./seating";
import type { Settings } from "./settings";

/** All the rooms of a server: a limited number, each kept for a while after its last visitor. */
export class Rooms {
  #rooms = new Map<string, Room>();
  #unreadable = new Set<string>();
  #expiries = new Map<Room, NodeJS.Timeout>();
  #think: Think;
  #settings: Settings;

  /** Opens the rooms that are on disk. A file that cannot be read is reported, and left as it is. */
  constructor(think: Think, settings: Settings) {
    this.#think = think;
    this.#settings = settings;
    for (const id of settings.roomsFolder === null ? [] : openFolder(settings.roomsFolder)) {
      const opened = this.#onDisk("read", id, (folder) =>
        this.#closeLater(this.#open(id, readRoom(folder, id))),
      );
      if (!opened) this.#unreadable.add(id);
    }
  }

  /** A new room, with every seat empty. Its id is hard to guess, since the link is the invitation. */
  create(setup: Setup): Room {
    if (this.#rooms.size >= this.#settings.maxRooms) throw new Refused("The server is full: try again later");
    // Dealing now has the library refuse a bad setup before anyone is invited.
    const sitting = openSitting(setup);
    const seats = sitting.names.map(() => ({ person: null, bot: null }));
    return this.#open(randomHex(9), { seats, watchers: [], started: false, sitting });
  }

  /** The room with this id, for someone who is about to join it. */
  find(id: string): Room {
    if (this.#unreadable.has(id))
      throw new Refused("The server could not read this room's file, so it cannot open");
    const room = this.#rooms.get(id);
    if (!room) throw new Refused("There is no such room: it may have closed");
    clearTimeout(this.#expiries.get(room));
    return room;
  }

  /** Takes a connection out of its room. */
  disconnect(member: Member, room: Room): void {
    room.disconnect(member);
    if (room.empty) this.#closeLater(room);
  }

  /** Keeps the empty rooms from closing, so that their files stay for the next server. */
  stop(): void {
    for (const expiry of this.#expiries.values()) clearTimeout(expiry);
  }

  #open(id: string, data: RoomData): Room {
    const save = (latest: RoomData): boolean =>
      this.#onDisk("write", id, (folder) => writeRoom(folder, id, latest));
    const room = new Room(id, data, { think: this.#think, settings: this.#settings, save });
    this.#rooms.set(id, room);
    return room;
  }

  #closeLater(room: Room): void {
    const close = (): void => {
      this.#rooms.delete(room.id);
      this.#expiries.delete(room);
      this.#onDisk("remove", room.id, (folder) => removeRoom(folder, room.id));
    };
    this.#expiries.set(room, setTimeout(close, this.#settings.emptyRoomMs).unref());
  }

  /** Says whether it worked. Trouble with one file is no reason to stop the server. */
  #onDisk(verb: string, id: string, action: (folder: string) => void): boolean {
    try {
      if (this.#settings.roomsFolder !== null) action(this.#settings.roomsFolder);
      return true;
    } catch (error) {
      console.error(`Cannot ${verb} room ${id}: ${error}`);
      return false;
    }
  }
}
