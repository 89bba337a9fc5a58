import type { Seed } from "../cards/seed";
import type { GameTypes, RecordEntry, Refusal, SafeEvent } from "../core/api/types";
import type { Match, MatchRules } from "../frontend/match";
import type { GameRecord } from "../frontend/record";

/** How long a match is, and how it is counted. With neither `target` nor `deals`, a match is one deal. */
export type TableMatch = MatchRules & {
  /** The seat that deals first. By default it is the last one. */
  readonly dealer?: number | undefined;
  /** The total that ends a match. Totals must rise to it, or fall to it if it is below 0. */
  readonly target?: number | undefined;
  /** The number of deals that ends a match. */
  readonly deals?: number | undefined;
};

/** What {@link openTable} takes. A setup from {@link checkSetup} is such an object. */
export interface TableOptions<G extends GameTypes> {
  /** The `id` of the game, as a setup has it. It must be that of the game which is passed. */
  readonly game?: string | undefined;
  /** The variants, as a setup has them. They must be those of the game which is passed. */
  readonly variants?: object | undefined;
  /** How many seats there are, including empty ones. */
  readonly players: number;
  /** Seats that nobody sits in yet. At least two seats must be taken. */
  readonly emptySeats?: readonly number[] | undefined;
  /** The options of every deal. */
  readonly rules?: G["options"] | undefined;
  /** How long a match is, and how it is counted. */
  readonly match?: TableMatch | undefined;
  /** Makes every deal repeatable. Whoever guesses it knows every card, so leave it out when people play. */
  readonly seed?: Seed | undefined;
  /** The first state of a deal that was begun elsewhere, to continue it at this table. Its rules and empty seats then hold. */
  readonly start?: G["state"] | undefined;
  /** What has been played since `start`. */
  readonly moves?: readonly RecordEntry<G>[] | undefined;
  /** What each earlier deal of the match added to the totals, by seat. */
  readonly deals?: readonly (readonly number[])[] | undefined;
  /** The revision to count from, which is 0 by default. Each of `moves` adds one. */
  readonly revision?: number | undefined;
}

/**
 * A match in progress, as frozen, plain JSON. It holds every hidden card, of this deal and of those to come, so keep
 * it on the server and send snapshots.
 */
export interface Table<G extends GameTypes> {
  /** The version of the save format. */
  readonly format: 2;
  /** Grows by one with every change. */
  readonly revision: number;
  /** The deal in progress, or the one that has just ended. */
  readonly state: G["state"];
  /** The score sheet. It counts a deal as soon as that ends. */
  readonly match: Match;
  /** What each deal that `match` has counted added to its totals, by seat. */
  readonly deals: readonly (readonly number[])[];
  /** The seats that nobody sits in. They are dealt no cards in the next deal. */
  readonly emptySeats: readonly number[];
  /** This deal as it was dealt. */
  readonly start: G["state"];
  /** The entries that lead from `start` to `state`, as a record writes them, each ended by a line break. */
  readonly moves: string;
  /** The table's own notes. They are part of the stored format, but no program needs to read them. */
  readonly notes: TableNotes<G>;
}

/** What a table keeps to deal again, and to judge late requests and undo. */
export interface TableNotes<G extends GameTypes = GameTypes> {
  /** Every deal is shuffled from this. */
  readonly seed: Seed;
  /** How many deals came before this one, in any match. */
  readonly dealsBefore: number;
  /** The total that ends each new match. If it is `null`, a match ends after `matchDeals` deals. */
  readonly matchTarget: number | null;
  /** How many deals each new match has, if it has no target. */
  readonly matchDeals: number | null;
  /** The revision at which this deal was dealt. */
  readonly dealtAt: number;
  /** The revision of the last undo or deal. Each later one added an entry to `moves`, unless it is in `withoutMove`. */
  readonly restartedAt: number;
  /** How many of the entries have been answered by another seat, and so stay. */
  readonly answered: number;
  /** How many moves the seat `undoneBy` has taken back since another seat last moved. */
  readonly undone: number;
  /** The seat whose undos are being counted, if there is one. */
  readonly undoneBy: number | null;
  /** The revision at which each seat was last left or joined, or 0. */
  readonly seatedAt: readonly number[];
  /** The revisions since `restartedAt` at which a seat was left or joined without an entry being added. */
  readonly withoutMove: readonly number[];
  /** What has been added to each seat's total in this match because a player joined. */
  readonly raised: readonly number[];
  /** A recent point of the deal, or `null` while the deal is short. */
  readonly checkpoint: Checkpoint<G> | null;
}

/** What a table counts as a deal goes on. */
export interface DealCounts {
  /** How many entries have been made. */
  readonly moveCount: number;
  /** How many events they had. */
  readonly eventCount: number;
  /** The number of the current turn. */
  readonly turnNumber: number;
  /** The seats that have made an entry. */
  readonly movers: readonly number[];
}

/** A recent point of a deal, from which a stored table is replayed when it is loaded. */
export interface Checkpoint<G extends GameTypes> extends DealCounts {
  /** The state at that point. */
  readonly state: G["state"];
  /** How many characters of the table's `moves` lead to it. */
  readonly length: number;
  /** A checksum of the table's `start`, of those moves, and of the other fields here. */
  readonly checksum: number;
}

/**
 * What a seat may ask of a table, besides a move.
 *
 * - `resign` gives up this deal.
 * - `undo` takes back the seat's last move.
 * - `nextDeal` starts the next deal, or a new match.
 * - `leave` resigns any deal in progress, and empties the seat.
 * - `join` takes an empty seat from the next deal on.
 */
export type TableRequest<G extends GameTypes> =
  | G["move"]
  | { readonly type: "resign" }
  | { readonly type: "undo" }
  | { readonly type: "nextDeal" }
  | { readonly type: "leave" }
  | { readonly type: "join" };

/** The answer of {@link submit}. Whether it accepts or refuses, it is safe to send to the seat that asked. */
export type TableAnswer<G extends GameTypes> =
  | {
      readonly ok: true;
      /** The table's new revision. */
      readonly revision: number;
      /** The next table. It is not enumerable, so JSON, `structuredClone` and a spread all leave it out. */
      readonly table: Table<G>;
    }
  | Refusal;

/** All that one seat, or a spectator, may know of a table. It is plain JSON, to send. */
export interface Snapshot<G extends GameTypes> {
  /** The table's revision. Send it back with each request, and pass it as `since` for the next snapshot. */
  readonly revision: number;
  /** The deal as this viewer sees it. */
  readonly view: G["view"];
  /** The safe events after revision `since`, or under `restart` all of this deal's. */
  readonly events: readonly SafeEvent<G>[];
  /** Whether `events` replace the log, and are not to be added to it. */
  readonly restart: boolean;
  /** How many of this deal's events come before `events`. */
  readonly eventsBefore: number;
  /** How many moves and resignations this deal has had. */
  readonly moveCount: number;
  /**
   * The number of the current turn in this deal, counted from 1, for clocks. Arranging is one turn that all seats
   * share. Moves within a turn do not change it, and after an undo it is what it was before the move.
   */
  readonly turnNumber: number;
  /** The score sheet. */
  readonly match: Match;
  /** What each finished deal of the match added to the totals, by seat. */
  readonly deals: readonly (readonly number[])[];
  /** The seats that nobody sits in now. Those that this deal was dealt without are the view's `emptySeats`. */
  readonly emptySeats: readonly number[];
  /** Whether the deal is over, or was called off. */
  readonly finished: boolean;
  /** Whether the deal reached the limit of moves, so that it scores nothing. */
  readonly calledOff: boolean;
  /** The whole deal, hidden cards and all, once it is finished. */
  readonly record: GameRecord<G> | null;
  /** Whether `undo` would be accepted. */
  readonly canUndo: boolean;
  /** The refusal that `undo` would get. */
  readonly whyNoUndo: Refusal | null;
  /** The refusal that `nextDeal` would get, or `null` if it would be accepted. */
  readonly whyNoNextDeal: Refusal | null;
  /** The seats that the rules might let play out of turn, whatever they hold. Unlike `seatsToAsk`, it is public. */
  readonly mayJumpIn: readonly number[];
}
