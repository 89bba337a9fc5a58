// A worker's entry is JavaScript because Node does not pass tsx's loader on to threads.
import { register } from "node:module";
import { register as registerTsx } from "tsx/esm/api";

registerTsx();
register("./bot-imports.js", import.meta.url);

/** The tasks of worker.ts. */
export const { loadName, playDeal } = await import("./worker.js");
