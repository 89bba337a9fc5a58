import { COMMON_EVENT_FIELDS } from "../core/text/messages";
import type { PalaceEvent } from "./types";

/** The fields that each event must have. */
export const EVENT_FIELDS: Readonly<Record<PalaceEvent["type"], readonly string[]>> =
  /* @__PURE__ */ Object.assign({}, COMMON_EVENT_FIELDS, {
    arranged: ["player", "faceUp"],
    turnedUp: ["card"],
    played: ["player", "cards", "from"],
    flipped: ["player", "card", "from", "fits"],
    pickedUp: ["player", "cards"],
    burned: ["player", "cards", "cause"],
    skipped: ["player"],
    reversed: ["direction"],
  });
