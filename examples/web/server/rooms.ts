import { Refused } from "../shared/refused";
import type { Setup } from "../shared/setup";
import type { Think } from "../shared/think";
import { Room, type Send } from "./room";
import type { Settings } from "./settings";

/** All the rooms of a server: a limited number, each kept for a while after its last visitor. */
export class Rooms {
  #rooms = new Map<string, Room>();
  #expiries = new WeakMap<Room, NodeJS.Timeout>();
  #think: Think;
  #settings: Settings;

  constructor(think: Think, settings: Settings) {
    this.#think = think;
    this.#settings = settings;
  }

  /** A new room, with its maker in the first seat. */
  create(send: Send, setup: Setup, name: string): Room {
    if (this.#rooms.size >= this.#settings.maxRooms) throw new Refused("The server is full: try again later");
    const room = new Room(setup, this.#think, this.#settings);
    this.#rooms.set(room.id, room);
    room.sit(send, name);
    return room;
  }

  /** Lets a connection into the room with this id. */
  join(send: Send, id: string, token: string | null): Room {
    const room = this.#rooms.get(id);
    if (!room) throw new Refused("There is no such room: it may have closed");
    clearTimeout(this.#expiries.get(room));
    room.join(send, token);
    return room;
  }

  /** Takes a connection out of its room. */
  leave(send: Send, room: Room): void {
    room.leave(send);
    if (!room.empty) return;
    const expiry = setTimeout(() => this.#rooms.delete(room.id), this.#settings.emptyRoomMs);
    this.#expiries.set(room, expiry.unref());
  }
}
