import * as v from "valibot";
import { recallJson, remember } from "../storage";

const MOST_LISTED = 5;

const RoomsSchema = v.array(v.object({ id: v.string(), title: v.string() }));

/** The latest rooms in which this browser has a seat, for the menu to lead back to. */
export function ownRooms(): v.InferOutput<typeof RoomsSchema> {
  return recallJson("rooms", RoomsSchema, []);
}

/** Puts a room first in the list, or with `null` takes it off. */
export function listRoom(id: string, title: string | null): void {
  const others = ownRooms().filter((room) => room.id !== id);
  remember(
    "rooms",
    JSON.stringify(title === null ? others : [{ id, title }, ...others].slice(0, MOST_LISTED)),
  );
}
