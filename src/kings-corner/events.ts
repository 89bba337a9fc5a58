import { COMMON_EVENT_FIELDS } from "../core/text/messages";
import type { KingsCornerEvent } from "./types";

/** The fields that each event must have. */
export const EVENT_FIELDS: Readonly<Record<KingsCornerEvent["type"], readonly string[]>> =
  /* @__PURE__ */ Object.assign({}, COMMON_EVENT_FIELDS, {
    played: ["player", "card", "to"],
    movedPile: ["player", "cards", "from", "to"],
    cleared: ["spot", "cards"],
  });
