import * as v from "valibot";
import { stored } from "../storage";

const MOST_LISTED = 5;

/** The latest rooms in which this browser has a seat, for the menu to lead back to. */
export const ownRooms = stored("rooms", v.array(v.object({ id: v.string(), title: v.string() })), []);

/** Puts a room first in the list, or with `null` takes it off. */
export function listRoom(id: string, title: string | null): void {
  ownRooms.update((rooms) => {
    const others = rooms.filter((room) => room.id !== id);
    return title === null ? others : [{ id, title }, ...others].slice(0, MOST_LISTED);
  });
}
