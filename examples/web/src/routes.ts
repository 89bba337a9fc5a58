/** The address of the game alone. Screens live in the hash, so that a reload comes back to them. */
export const SOLO = "#solo";

/** The address of a room, up to its id. */
export const ROOM = "#room=";
