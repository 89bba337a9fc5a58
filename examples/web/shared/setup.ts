import * as v from "valibot";
import { GAME_IDS } from "./games";

/** The shape of a {@link Setup}. The library judges the values when it deals. */
export const SetupSchema = v.object({
  game: v.picklist(GAME_IDS),
  players: v.number(),
  rules: v.record(v.string(), v.unknown()),
  length: v.union([v.strictObject({ deals: v.number() }), v.strictObject({ target: v.number() })]),
});

/** What is played, by how many, and for how long. */
export type Setup = v.InferOutput<typeof SetupSchema>;
