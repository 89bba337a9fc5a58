import type { MessagePort } from "node:worker_threads";
import type { Settings } from "./settings";

/** The place of the user's bot among a tournament's bots. */
export const USER = 0;

/** What came of asking the user's bot for a move: its choice as JSON text, or what it did wrong. */
export type Answer = { readonly json: string | undefined } | { readonly fault: string };

/** A worker's word that it is alive, and what it does next. Each comes before the bot can hang. */
export type Notice =
  | { readonly doing: "starting" | "loading" | "choosing" | "playing" }
  | { readonly doing: "playing"; readonly answer: Answer };

/** What every task of a worker gets. */
export interface Task {
  readonly settings: Settings;
  /** For {@link Notice}s. */
  readonly port: MessagePort;
}

/** The task of playing one deal from every seat. */
export interface DealTask extends Task {
  /** The name of the user's bot. */
  readonly name: string;
  readonly deal: number;
  /** What the bot answered in this deal on threads that had to be stopped. It is not asked those again. */
  readonly answers: readonly Answer[];
}
